game: ../games/dynamo.yaml
characters: [Rex, Dottie, Chip]
