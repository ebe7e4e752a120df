game: ../games/seminar.yaml
characters: [Ines, Kofi, Marlowe]
