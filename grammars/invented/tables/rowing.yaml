game: ../games/rowing.yaml
characters: [Pippa, Hugo, Femi, Morag]
