game: ../games/turnips.yaml
characters: [Norris, Agnes, Mabel, Hugh]
