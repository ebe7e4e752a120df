game: ../games/nantucket.yaml
characters: [Obed, Peleg, Keziah, Tristram]
