game: ../games/nullarbor.yaml
characters: [Pell, Harriet, Crake, Lomax]
