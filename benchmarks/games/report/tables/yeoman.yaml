game: ../games/yeoman.yaml
characters: [Wat, Alison, Hob, Joan]
