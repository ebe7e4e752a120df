game: ../games/wormhole.yaml
characters: [Okafor, Lindqvist, Tanaka, Bex]
