game: ../games/lanterns.yaml
characters: [Ajji, Suresh, Kavya, Ravi]
