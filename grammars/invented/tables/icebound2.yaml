game: ../games/icebound.yaml
characters: [Pruitt, Amos, Lindqvist, Cookie]
