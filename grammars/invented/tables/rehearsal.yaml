game: ../games/rehearsal.yaml
characters: [Beryl, Nigel, Fenella, Colin]
