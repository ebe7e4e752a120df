game: ../games/showstopper.yaml
characters: [Maureen, Dev, Fenella, Clive]
