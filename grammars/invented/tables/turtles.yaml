game: ../games/turtles.yaml
characters: [Kelpie, Barnacle, Moana]
