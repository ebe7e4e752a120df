game: ../games/layby.yaml
characters: [Shona, Declan, Priya, Gaz]
