game: ../games/roadies.yaml
characters: [Spanner, Moose, Trish, Kev]
