game: ../games/kickflip.yaml
characters: [Jonno, Mags, Tyrese, Pip]
