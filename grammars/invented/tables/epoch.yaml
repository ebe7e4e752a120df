game: ../games/epoch.yaml
characters: [Kapoor, Lindqvist, Moss]
