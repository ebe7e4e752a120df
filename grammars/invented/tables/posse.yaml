game: ../games/posse.yaml
characters: [Amos, Consuelo, Whitlock, Eben]
