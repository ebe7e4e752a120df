game: ../games/clutch.yaml
characters: [Vermilion, Soot, Tansy, Gorm]
