game: ../games/dreadnought.yaml
characters: [Halloran, Magpie, Dutch, Sorokin]
