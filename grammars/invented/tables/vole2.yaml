game: ../games/vole.yaml
characters: [Burdock, Tansy, Pipkin, Sorrel]
