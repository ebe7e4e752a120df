game: ../games/inquest.yaml
characters: [Ackroyd, Tibbs, Murgatroyd, Nance]
