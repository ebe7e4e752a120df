game: ../games/cooley.yaml
characters: [Fergal, Scathach, Niamh, Conall]
