game: ../games/anubis.yaml
characters: [Merit, Khety, Tiye]
