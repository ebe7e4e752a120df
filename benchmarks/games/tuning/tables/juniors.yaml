game: ../games/juniors.yaml
characters: [Dani, Marcus, Joelle, Tuck]
