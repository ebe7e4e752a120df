game: ../games/treehouse.yaml
characters: [Midge, Robbo, Pip, Lachie]
