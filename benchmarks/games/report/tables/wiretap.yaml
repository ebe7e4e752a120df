game: ../games/wiretap.yaml
characters: [Magda, Lomax, Ilse, Corrigan]
