game: ../games/tundra.yaml
characters: [Ingrid, Sully, Moses]
