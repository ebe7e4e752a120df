game: ../games/towpath.yaml
characters: [Maureen, Clive, Hattie, Len]
