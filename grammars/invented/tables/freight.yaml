game: ../games/freight.yaml
characters: [Bluey, Shazza, Kostas]
