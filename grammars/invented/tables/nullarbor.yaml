game: ../games/nullarbor.yaml
characters: [Pemberton, Flynn, Hattie, Gough]
