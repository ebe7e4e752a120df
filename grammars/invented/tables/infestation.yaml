game: ../games/infestation.yaml
characters: [Denzel, Bernie, Yusuf, Kaz]
