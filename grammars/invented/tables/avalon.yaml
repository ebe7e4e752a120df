game: ../games/avalon.yaml
characters: [Bedwyr, Lucan, Elaine, Dagonet]
