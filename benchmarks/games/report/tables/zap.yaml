game: ../games/zap.yaml
characters: [Static, Mothgirl, Gravel, Fondue]
