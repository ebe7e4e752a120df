game: ../games/morningside.yaml
characters: [Frances, Dennis, Josie, Walt]
