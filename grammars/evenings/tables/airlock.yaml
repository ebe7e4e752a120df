game: ../games/airlock.yaml
characters: [Okoro, Vance, Yuki, Priest]
