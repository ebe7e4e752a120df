game: ../games/tombs.yaml
characters: [Wat, Hodge, Sukey, Perrin]
