game: ../games/frequency.yaml
characters: [Marguerite, Dell, Juniper, Otis]
