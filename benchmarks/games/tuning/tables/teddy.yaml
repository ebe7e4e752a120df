game: ../games/teddy.yaml
characters: [Buttons, Hoot, Gerald, Waffles]
