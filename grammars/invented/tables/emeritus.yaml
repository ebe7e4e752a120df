game: ../games/emeritus.yaml
characters: [Walt, Ida, Sol, Bernadette]
