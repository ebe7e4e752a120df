game: ../games/anubis.yaml
characters: [Merit, Hapu, Tiye, Senbi]
