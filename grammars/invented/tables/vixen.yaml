game: ../games/vixen.yaml
characters: [Bramble, Sorrel, Tansy]
