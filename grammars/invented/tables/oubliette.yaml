game: ../games/oubliette.yaml
characters: [Gaston, Thibault, Renaud, Amaury]
