game: ../games/dejavu.yaml
characters: [Gordon, Shalini, Trish, Lars]
