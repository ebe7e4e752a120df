game: ../games/pamphlet.yaml
characters: [Gaspard, Manon, Thibault, Zelie]
