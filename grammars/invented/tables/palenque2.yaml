game: ../games/palenque.yaml
characters: [Benkos, Wiwa, Catalina, Domingo]
