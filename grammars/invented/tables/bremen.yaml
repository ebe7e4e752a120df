game: ../games/bremen.yaml
characters: [Dobbin, Towser, Mouser, Gudrun]
