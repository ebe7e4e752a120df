game: ../games/boggarts.yaml
characters: [Snig, Mould, Gristle, Wick]
