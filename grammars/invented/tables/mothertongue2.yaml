game: ../games/mothertongue.yaml
characters: [Baba, Vesna, Milo, Anka]
