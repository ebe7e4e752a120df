game: ../games/harrowing.yaml
characters: [Ilona, Marek, Posy, Callum]
