game: ../games/pearlriver.yaml
characters: [Cheung, Lan, Kwok]
