game: ../games/quarterback.yaml
characters: [Colt, Dewey, Ramiro, Tuck]
