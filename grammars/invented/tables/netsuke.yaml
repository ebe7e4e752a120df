game: ../games/netsuke.yaml
characters: [Heizo, Kinu, Sakon]
