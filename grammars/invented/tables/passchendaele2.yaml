game: ../games/passchendaele.yaml
characters: [Hobbs, Taffy, Pruitt, Nobby]
