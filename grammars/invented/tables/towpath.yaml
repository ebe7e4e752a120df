game: ../games/towpath.yaml
characters: [Gordon, Maeve, Len]
