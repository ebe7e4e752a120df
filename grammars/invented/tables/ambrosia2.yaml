game: ../games/ambrosia.yaml
characters: [Brine, Thessaly, Mopsus, Nixie]
