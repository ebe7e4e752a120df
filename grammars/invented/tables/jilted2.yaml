game: ../games/jilted.yaml
characters: [Kelsey, Renata, Shay, Bex]
