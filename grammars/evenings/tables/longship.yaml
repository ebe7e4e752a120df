game: ../games/longship.yaml
characters: [Astrid, Ulf, Ketil]
