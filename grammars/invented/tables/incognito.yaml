game: ../games/incognito.yaml
characters: [Chuck, Barb, Missy, Skip]
