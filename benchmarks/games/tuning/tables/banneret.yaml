game: ../games/banneret.yaml
characters: [Aymer, Godfrey, Isolde, Piers]
