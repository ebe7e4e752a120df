game: ../games/orinoco.yaml
characters: [Aubrey, Celeste, Otto, Inigo]
