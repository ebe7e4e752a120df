game: ../games/lodgers.yaml
characters: [Jade, Denise, Martin, Toby]
