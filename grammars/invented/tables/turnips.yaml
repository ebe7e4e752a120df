game: ../games/turnips.yaml
characters: [Mavis, Cyril, Prue, Norris]
