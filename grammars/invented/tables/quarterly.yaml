game: ../games/quarterly.yaml
characters: [Gail, Nigel, Priya, Donal]
