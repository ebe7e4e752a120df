game: ../games/hexwork.yaml
characters: [Pruitt, Delgado, Bernice]
