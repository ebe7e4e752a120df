game: ../games/fledglings.yaml
characters: [Sparrow, Volt, Pixie]
