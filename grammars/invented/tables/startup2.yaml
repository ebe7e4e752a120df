game: ../games/startup.yaml
characters: [Priya, Chad, Wendell, Sloane]
