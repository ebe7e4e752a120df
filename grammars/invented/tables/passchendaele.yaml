game: ../games/passchendaele.yaml
characters: [Nobby, Alf, Pritchard, Dawes]
