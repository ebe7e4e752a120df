game: ../games/wrestling.yaml
characters: [Viper, Duke, Mabel]
