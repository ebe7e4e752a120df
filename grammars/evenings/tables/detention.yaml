game: ../games/detention.yaml
characters: [Jayden, Priya, Kez, Olly]
