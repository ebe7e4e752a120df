game: ../games/cooley.yaml
characters: [Fergal, Orla, Conall, Bree]
