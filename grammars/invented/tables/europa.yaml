game: ../games/europa.yaml
characters: [Okafor, Lindqvist, Reyes]
