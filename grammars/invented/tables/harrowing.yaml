game: ../games/harrowing.yaml
characters: [Kasia, Dom, Freya, Ollie]
