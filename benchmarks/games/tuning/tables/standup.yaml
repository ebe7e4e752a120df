game: ../games/standup.yaml
characters: [Lenny, Roz, Darnell, Kiki]
