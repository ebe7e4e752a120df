game: ../games/apprentices.yaml
characters: [Pipkin, Sorrel, Wick, Bramble]
