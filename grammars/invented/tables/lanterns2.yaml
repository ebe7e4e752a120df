game: ../games/lanterns.yaml
characters: [Hisako, Walt, Junie, Kenji]
