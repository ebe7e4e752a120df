game: ../games/infestation.yaml
characters: [Shaz, Yusuf, Maureen, Col]
