game: ../games/cornmother.yaml
characters: [Umba, Heron, Tarn, Ember]
