game: ../games/vellum.yaml
characters: [Ilse, Tomas, Renata, Osip]
