game: ../games/terminus.yaml
characters: [Banerjee, Leela, Farooq, Pinto]
