game: ../games/witness.yaml
characters: [Mehra, Pinto, Iyer, Qureshi]
