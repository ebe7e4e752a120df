game: ../games/oregon.yaml
characters: [Abigail, Ezra, Hattie, Silas]
