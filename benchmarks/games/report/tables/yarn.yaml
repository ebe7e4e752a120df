game: ../games/yarn.yaml
characters: [Hilda, Marjorie, Dot, Enid]
