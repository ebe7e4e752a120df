game: ../games/village.yaml
characters: [Hattie, Barnaby, Elspeth, Ned]
