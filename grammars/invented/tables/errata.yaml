game: ../games/errata.yaml
characters: [Pemberton, Lalitha, Quill, Dastoor]
