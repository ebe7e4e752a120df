game: ../games/brigade.yaml
characters: [Marco, Dee, Tiny]
