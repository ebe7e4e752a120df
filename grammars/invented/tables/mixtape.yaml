game: ../games/mixtape.yaml
characters: [Kylie, Damo, Renee]
