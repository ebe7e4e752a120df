game: ../games/recess.yaml
characters: [Mikey, Paloma, Dexter, Junie]
