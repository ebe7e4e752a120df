game: ../games/downtime.yaml
characters: [Okoro, Sprocket, Yumi]
