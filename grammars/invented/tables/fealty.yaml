game: ../games/fealty.yaml
characters: [Isolde, Brannoch, Tamsin, Corvin]
