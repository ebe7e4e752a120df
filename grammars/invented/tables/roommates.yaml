game: ../games/roommates.yaml
characters: [Devon, Marcy, Hal, Soo]
