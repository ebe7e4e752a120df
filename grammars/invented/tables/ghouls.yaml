game: ../games/ghouls.yaml
characters: [Darren, Shaz, Maureen, Kyle]
