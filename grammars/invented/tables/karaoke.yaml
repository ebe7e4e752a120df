game: ../games/karaoke.yaml
characters: [Niamh, Jonno, Priya, Fitz]
