game: ../games/eviction.yaml
characters: [Juno, Okafor, Pilar, Wex]
