game: ../games/kinfolk.yaml
characters: [Gethin, Nia, Carys, Huw]
