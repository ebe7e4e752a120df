game: ../games/interrail.yaml
characters: [Tash, Lachie, Ingrid, Mateo]
