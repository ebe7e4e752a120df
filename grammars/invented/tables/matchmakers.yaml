game: ../games/matchmakers.yaml
characters: [Pammi, Lalita, Shobha, Dolly]
