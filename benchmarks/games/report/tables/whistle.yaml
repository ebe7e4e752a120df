game: ../games/whistle.yaml
characters: [Gaz, Tommo, Deano, Raj, Fitzy]
