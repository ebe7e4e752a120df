game: ../games/warren.yaml
characters: [Sorrel, Teasel, Burdock, Nettle]
