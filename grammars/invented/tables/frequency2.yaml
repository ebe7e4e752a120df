game: ../games/frequency.yaml
characters: [Duluth, Marguerite, Cal, Opal]
