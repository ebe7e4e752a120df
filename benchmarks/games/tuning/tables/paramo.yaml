game: ../games/paramo.yaml
characters: [Eusebio, Candelaria, Nicanor, Jacinta]
