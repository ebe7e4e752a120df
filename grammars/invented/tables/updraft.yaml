game: ../games/updraft.yaml
characters: [Papa, Odile, Fitz, Nonna]
