game: ../games/yearbook.yaml
characters: [Tiffany, Brody, Darlene, Marcus, Joss]
