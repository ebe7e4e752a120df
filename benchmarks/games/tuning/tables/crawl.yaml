game: ../games/crawl.yaml
characters: [Brakka, Fizzwick, Odo, Nettle]
