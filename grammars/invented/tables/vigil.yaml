game: ../games/vigil.yaml
characters: [Maeve, Fintan, Sheila, Declan]
