game: ../games/barrow.yaml
characters: [Wenna, Hob, Tansy, Osric]
