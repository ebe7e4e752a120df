game: ../games/handler.yaml
characters: [Ashby, Lorna, Kessler, Pym]
