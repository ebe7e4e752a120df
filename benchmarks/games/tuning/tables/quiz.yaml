game: ../games/quiz.yaml
characters: [Imogen, Kwame, Rufus, Saffy]
