game: ../games/yeti.yaml
characters: [Carstairs, Pemba, Lorimer, Greta]
