game: ../games/bremen.yaml
characters: [Clover, Rufus, Duchess, Pepper]
