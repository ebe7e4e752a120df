game: ../games/nome.yaml
characters: [Gunnar, Ada, Sully]
