game: ../games/moggies.yaml
characters: [Biscuit, Empress, Noodle]
