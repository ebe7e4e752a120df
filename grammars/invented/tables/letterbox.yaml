game: ../games/letterbox.yaml
characters: [Noreen, Ilse, Kofi]
