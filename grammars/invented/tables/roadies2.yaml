game: ../games/roadies.yaml
characters: [Moose, Trish, Wedge, Pickle]
