game: ../games/doppel.yaml
characters: [Lizzie, Beth, Eliza, Nana]
