game: ../games/bogatyr.yaml
characters: [Ivan, Marya, Danilo, Alyona]
