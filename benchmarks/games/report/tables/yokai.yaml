game: ../games/yokai.yaml
characters: [Kiku, Ponta, Yuki, Gombei]
