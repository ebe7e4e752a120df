game: ../games/sweepers.yaml
characters: [Lorna, Gord, Darcy, Bev]
