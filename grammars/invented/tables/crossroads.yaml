game: ../games/crossroads.yaml
characters: [Marek, Zofia, Hob]
