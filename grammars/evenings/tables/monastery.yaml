game: ../games/monastery.yaml
characters: [Anselm, Bede, Odo]
