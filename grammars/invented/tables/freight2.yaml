game: ../games/freight.yaml
characters: [Dolly, Okafor, Tex, Bijou]
