game: ../games/orinoco.yaml
characters: [Pym, Aurelie, Voss, Ignacio]
