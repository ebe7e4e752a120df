game: ../games/eviction.yaml
characters: [Odalys, Pruitt, Zev, Nkechi]
