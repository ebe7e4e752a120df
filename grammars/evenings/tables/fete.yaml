game: ../games/fete.yaml
characters: [Hyacinth, Verna, Pearl]
