game: ../games/ratings.yaml
characters: [Shaz, Brett, Kylie]
