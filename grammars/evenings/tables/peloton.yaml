game: ../games/peloton.yaml
characters: [Shaz, Davo, Pieter]
