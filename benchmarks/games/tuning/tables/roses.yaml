game: ../games/roses.yaml
characters: [Tayla, Brooke, Jace, Monique]
