game: ../games/tidepool.yaml
characters: [Posy, Gus, Imogen, Teddy]
