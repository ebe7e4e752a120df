game: ../games/hospice.yaml
characters: [Bernadette, Kwame, Shona, Philippa]
