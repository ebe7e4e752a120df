game: ../games/incognito.yaml
characters: [Doug, Linda, Skip, Nana]
