game: ../games/outlawry.yaml
characters: [Thorgrim, Hallveig, Ketil, Unn]
