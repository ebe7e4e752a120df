game: ../games/asgard.yaml
characters: [Thor, Loki, Freya, Skadi]
