game: ../games/novgorod.yaml
characters: [Marfa, Dmitri, Onfim, Ksenia]
