game: ../games/outrigger.yaml
characters: [Hina, Rangi, Tavita, Moana]
