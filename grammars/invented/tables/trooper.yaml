game: ../games/trooper.yaml
characters: [Buttons, Pike, Dobbs, Fife]
