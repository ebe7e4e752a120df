game: ../games/stranded.yaml
characters: [Brandi, Cole, Yolanda, Tucker, Wen]
