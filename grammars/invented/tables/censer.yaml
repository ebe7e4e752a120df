game: ../games/censer.yaml
characters: [Osric, Perpetua, Wystan, Hild]
