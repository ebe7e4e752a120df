game: ../games/ostracon.yaml
characters: [Kleon, Nikias, Myrto, Damon]
