game: ../games/cornmother.yaml
characters: [Heron, Ember, Tuber, Salt]
