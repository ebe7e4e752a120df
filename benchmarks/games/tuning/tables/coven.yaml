game: ../games/coven.yaml
characters: [Tansy, Hester, Dorcas, Agnes]
