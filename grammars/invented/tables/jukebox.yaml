game: ../games/jukebox.yaml
characters: [Connie, Earl, Loretta, Buddy]
