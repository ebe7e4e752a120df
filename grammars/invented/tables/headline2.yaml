game: ../games/headline.yaml
characters: [Sully, Marguerite, Deke, Lorna]
