game: ../games/oyo.yaml
characters: [Gaha, Adunni, Ojo, Folake]
