game: ../games/summit.yaml
characters: [Ingrid, Bartolo, Sunniva, Casimir, Lotte]
