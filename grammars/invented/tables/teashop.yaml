game: ../games/teashop.yaml
characters: [Dot, Hilary, Maureen, Wilf]
