game: ../games/poles.yaml
characters: [Lasse, Edda, Crane]
