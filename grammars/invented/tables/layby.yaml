game: ../games/layby.yaml
characters: [Shona, Callum, Bex]
