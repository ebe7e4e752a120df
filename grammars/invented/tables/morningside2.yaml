game: ../games/morningside.yaml
characters: [Ruth, Alan, Bess, Theo]
