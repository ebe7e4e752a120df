game: ../games/soap.yaml
characters: [Dominique, Blake, Sister]
