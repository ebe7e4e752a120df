game: ../games/waltz.yaml
characters: [Lavinia, Honoria, Peregrine, Dorcas, Rupert]
