game: ../games/knitters.yaml
characters: [Dorcas, Maureen, Pru, Olive]
