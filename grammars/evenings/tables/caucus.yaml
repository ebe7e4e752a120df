game: ../games/caucus.yaml
characters: [Hollis, Ramona, Buck]
