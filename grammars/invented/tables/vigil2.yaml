game: ../games/vigil.yaml
characters: [Maeve, Declan, Noreen, Fitz]
