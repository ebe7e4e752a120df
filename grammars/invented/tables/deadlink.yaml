game: ../games/deadlink.yaml
characters: [Moth, Vesper, Kilo]
