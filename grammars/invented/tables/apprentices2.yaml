game: ../games/apprentices.yaml
characters: [Tansy, Osric, Bramwell, Nettle]
