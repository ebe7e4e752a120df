game: ../games/exosuit.yaml
characters: [Vasko, Reyes, Tank, Juno]
