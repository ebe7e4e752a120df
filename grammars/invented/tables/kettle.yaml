game: ../games/kettle.yaml
characters: [Doreen, Stan, Priya, Wilf]
