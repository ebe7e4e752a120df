game: ../games/jetlag.yaml
characters: [Anika, Mateo, Farah, Declan]
