game: ../games/petrograd.yaml
characters: [Dunya, Misha, Zina, Arkady]
