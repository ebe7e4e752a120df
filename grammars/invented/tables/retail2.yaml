game: ../games/retail.yaml
characters: [Jaylen, Brooke, Marcy, Devin]
