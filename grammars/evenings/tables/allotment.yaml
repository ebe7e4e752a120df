game: ../games/allotment.yaml
characters: [Norris, Beryl, Winston]
