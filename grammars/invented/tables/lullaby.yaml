game: ../games/lullaby.yaml
characters: [Bec, Tom, Glenda, Col]
