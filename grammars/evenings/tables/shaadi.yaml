game: ../games/shaadi.yaml
characters: [Pinky, Rakesh, Dadi]
