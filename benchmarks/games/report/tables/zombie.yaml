game: ../games/zombie.yaml
characters: [Bev, Kyle, Nisha, Trevor]
