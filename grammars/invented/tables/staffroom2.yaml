game: ../games/staffroom.yaml
characters: [Pemberton, Nadia, Clive, Roz]
