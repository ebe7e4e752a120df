game: ../games/sous.yaml
characters: [Remy, Paloma, Dutch, Anika]
