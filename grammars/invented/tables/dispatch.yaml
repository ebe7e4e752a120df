game: ../games/dispatch.yaml
characters: [Voltage, Marge, Pigeon, Tarmac]
