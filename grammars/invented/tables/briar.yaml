game: ../games/briar.yaml
characters: [Osric, Linnet, Gudgeon, Perpetua]
