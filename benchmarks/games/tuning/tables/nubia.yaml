game: ../games/nubia.yaml
characters: [Amani, Teka, Shorkar, Nasala]
