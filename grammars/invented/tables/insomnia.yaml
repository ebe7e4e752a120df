game: ../games/insomnia.yaml
characters: [Noor, Teague, Priscilla, Wendell]
