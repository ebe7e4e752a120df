game: ../games/drove.yaml
characters: [Annika, Thabo, Oom]
