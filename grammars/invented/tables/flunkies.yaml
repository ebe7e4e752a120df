game: ../games/flunkies.yaml
characters: [Knuckles, Doreen, Sprocket, Baz]
