game: ../games/kitchenette.yaml
characters: [Roz, Imogen, Femi]
