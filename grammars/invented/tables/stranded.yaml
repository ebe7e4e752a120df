game: ../games/stranded.yaml
characters: [Brandi, Tex, Jasper, Noor, Colt]
