game: ../games/firmware.yaml
characters: [Dusty, Nanna, Sous, Valet]
