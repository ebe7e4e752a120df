game: ../games/recount.yaml
characters: [Lorraine, Tobias, Yolanda, Hank]
