game: ../games/ariadne.yaml
characters: [Phoebe, Lykos, Melitta]
