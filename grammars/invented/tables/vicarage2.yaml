game: ../games/vicarage.yaml
characters: [Harriet, Bunty, Lockwood, Crispin]
