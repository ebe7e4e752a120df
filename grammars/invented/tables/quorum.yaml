game: ../games/quorum.yaml
characters: [Marjorie, Clive, Prudence, Desmond]
