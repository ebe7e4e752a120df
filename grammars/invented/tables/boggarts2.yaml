game: ../games/boggarts.yaml
characters: [Snik, Gribble, Toadflax, Wort]
