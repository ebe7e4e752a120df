game: ../games/ambrosia.yaml
characters: [Drizzle, Limpet, Ombra, Knotty]
