game: ../games/letterbox.yaml
characters: [Enid, Tomas, Bridie, Wilf]
