game: ../games/endorsement.yaml
characters: [Vex, Juno, Tank, Glitch]
