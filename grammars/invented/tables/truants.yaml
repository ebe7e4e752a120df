game: ../games/truants.yaml
characters: [Pip, Shazza, Nobby, Enid]
