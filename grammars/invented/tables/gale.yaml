game: ../games/gale.yaml
characters: [Graham, Leonie, Toby, Nan]
