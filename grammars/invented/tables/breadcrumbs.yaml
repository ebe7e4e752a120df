game: ../games/breadcrumbs.yaml
characters: [Liesl, Jorin, Minna, Fritz]
