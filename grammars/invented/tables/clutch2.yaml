game: ../games/clutch.yaml
characters: [Cinder, Vorax, Opaline, Skarn]
