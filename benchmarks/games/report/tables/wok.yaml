game: ../games/wok.yaml
characters: [Mei, Tony, Wing, Pinky]
