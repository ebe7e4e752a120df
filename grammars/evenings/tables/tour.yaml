game: ../games/tour.yaml
characters: [Rhys, Cerys, Bongo]
