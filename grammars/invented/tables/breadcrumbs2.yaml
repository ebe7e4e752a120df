game: ../games/breadcrumbs.yaml
characters: [Liesl, Otto, Minna]
