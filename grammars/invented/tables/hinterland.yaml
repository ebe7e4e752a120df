game: ../games/hinterland.yaml
characters: [Gord, Annika, Leland, Priya]
