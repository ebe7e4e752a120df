game: ../games/jubilee.yaml
characters: [Meera, Vikram, Pinky, Rohan]
