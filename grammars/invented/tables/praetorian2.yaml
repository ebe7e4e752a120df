game: ../games/praetorian.yaml
characters: [Rufus, Livia, Macro, Sabina]
