game: ../games/newsroom.yaml
characters: [Scoop, Lorna, Fitz]
