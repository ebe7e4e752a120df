game: ../games/vole.yaml
characters: [Sedge, Bulrush, Pipkin, Comfrey]
