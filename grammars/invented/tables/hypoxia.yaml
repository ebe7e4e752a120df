game: ../games/hypoxia.yaml
characters: [Ingrid, Pemba, Carver, Lowell]
