game: ../games/gumshoe.yaml
characters: [Malloy, Vera, Sully]
