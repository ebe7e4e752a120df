game: ../games/atelier.yaml
characters: [Zaza, Anton, Lux]
