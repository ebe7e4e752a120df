game: ../games/charon.yaml
characters: [Damon, Phoebe, Kleo]
