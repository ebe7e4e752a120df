game: ../games/novgorod.yaml
characters: [Marfa, Onfim, Vasily, Ksenia]
