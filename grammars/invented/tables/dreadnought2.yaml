game: ../games/dreadnought.yaml
characters: [Kowalski, Magpie, Deacon, Rusk]
