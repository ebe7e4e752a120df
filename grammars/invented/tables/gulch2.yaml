game: ../games/gulch.yaml
characters: [Ortega, Boone, Sully, Kit, Yazzie]
