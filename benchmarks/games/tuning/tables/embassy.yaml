game: ../games/embassy.yaml
characters: [Okoro, Lindqvist, Mehta, Duval]
