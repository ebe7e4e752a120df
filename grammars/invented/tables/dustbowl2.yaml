game: ../games/dustbowl.yaml
characters: [Axle, Magpie, Deacon, Sprocket]
