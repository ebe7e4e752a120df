game: ../games/turtles.yaml
characters: [Barnacle, Luz, Pebble]
