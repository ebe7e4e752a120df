game: ../games/wanted.yaml
characters: [Harlan, Opal, Deacon, Cruz]
