game: ../games/mothertongue.yaml
characters: [Baba, Zorka, Nikki, Petar]
