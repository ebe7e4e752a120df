game: ../games/palenque.yaml
characters: [Wiwa, Domingo, Orika, Lorenzo]
