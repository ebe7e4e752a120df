game: ../games/retail.yaml
characters: [Tasha, Devon, Marge, Kyle]
