game: ../games/ringside.yaml
characters: [Viper, Moose, Duchess, Jax]
