game: ../games/unremember.yaml
characters: [Nora, Teddy, Gwen]
