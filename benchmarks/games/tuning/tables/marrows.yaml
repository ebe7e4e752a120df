game: ../games/marrows.yaml
characters: [Stan, Wilf, Desmond, Norris]
