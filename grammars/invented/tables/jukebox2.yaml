game: ../games/jukebox.yaml
characters: [Peggy, Lou, Darlene, Augie]
