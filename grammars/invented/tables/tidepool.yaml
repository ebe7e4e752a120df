game: ../games/tidepool.yaml
characters: [Anika, Rohan, Tara, Kabir]
