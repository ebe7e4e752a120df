game: ../games/queens.yaml
characters: [Fanny, Chardonnay, Bunty, Tequila]
