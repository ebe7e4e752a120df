game: ../games/gale.yaml
characters: [Hugh, Frances, Kit, Polly]
