game: ../games/understudy.yaml
characters: [Vivienne, Monty, Coral, Basil]
