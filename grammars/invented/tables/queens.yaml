game: ../games/queens.yaml
characters: [Bunty, Candida, Velcro, Fanta]
