game: ../games/ordu.yaml
characters: [Toregene, Batu, Sorkha, Guyuk]
