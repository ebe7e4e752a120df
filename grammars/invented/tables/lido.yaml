game: ../games/lido.yaml
characters: [Callum, Tash, Marnie, Dev]
