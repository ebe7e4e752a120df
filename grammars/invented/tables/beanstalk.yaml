game: ../games/beanstalk.yaml
characters: [Molly, Ned, Tansy]
