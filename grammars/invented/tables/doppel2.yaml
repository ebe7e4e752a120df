game: ../games/doppel.yaml
characters: [Junie, June, Juniper, Nana]
