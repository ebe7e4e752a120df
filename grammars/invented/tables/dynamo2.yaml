game: ../games/dynamo.yaml
characters: [Rex, Dolores, Chip, Vivian]
