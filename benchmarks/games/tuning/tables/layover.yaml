game: ../games/layover.yaml
characters: [Dana, Theo, Marguerite]
