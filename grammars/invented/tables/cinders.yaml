game: ../games/cinders.yaml
characters: [Thistledown, Begonia, Maribel, Opaline]
