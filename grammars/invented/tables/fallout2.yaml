game: ../games/fallout.yaml
characters: [Marlow, Bex, Tully, Ingrid]
