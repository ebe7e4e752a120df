game: ../games/vicarage.yaml
characters: [Lavinia, Carstairs, Bunty, Ames]
