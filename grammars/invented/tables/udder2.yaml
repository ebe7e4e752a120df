game: ../games/udder.yaml
characters: [Marigold, Bertha, Dot, Moolissa]
