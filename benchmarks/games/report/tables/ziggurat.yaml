game: ../games/ziggurat.yaml
characters: [Ushka, Belum, Ninsha, Zabar]
