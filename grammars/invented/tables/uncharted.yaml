game: ../games/uncharted.yaml
characters: [Flinders, Wren, Halloran, Mei]
