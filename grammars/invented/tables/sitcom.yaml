game: ../games/sitcom.yaml
characters: [Hank, Darlene, Skip, Nana]
