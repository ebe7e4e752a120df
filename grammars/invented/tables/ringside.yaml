game: ../games/ringside.yaml
characters: [Bulldog, Duchess, Viper, Tank]
