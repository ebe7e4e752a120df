game: ../games/pillowbook.yaml
characters: [Akiko, Shikibu, Ukon, Chujo]
