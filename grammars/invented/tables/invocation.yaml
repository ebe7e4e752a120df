game: ../games/invocation.yaml
characters: [Lavinia, Thorne, Eudora, Pym]
