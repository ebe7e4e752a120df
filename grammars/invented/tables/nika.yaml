game: ../games/nika.yaml
characters: [Photis, Zoe, Markos, Thekla]
