game: ../games/toybox.yaml
characters: [Bruin, Clarabel, Sarge, Dobbin]
