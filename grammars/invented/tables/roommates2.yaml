game: ../games/roommates.yaml
characters: [Nate, Priya, Gus, Simone]
