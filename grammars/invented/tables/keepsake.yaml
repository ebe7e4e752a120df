game: ../games/keepsake.yaml
characters: [Nell, Arthur, Bea, Jonah]
