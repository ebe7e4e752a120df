game: ../games/glasnost.yaml
characters: [Horst, Renate, Pavel]
