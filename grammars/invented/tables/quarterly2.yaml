game: ../games/quarterly.yaml
characters: [Darren, Kylie, Nev, Simone]
