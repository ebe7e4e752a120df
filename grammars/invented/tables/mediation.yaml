game: ../games/mediation.yaml
characters: [Graham, Joanne, Callum, Tilly]
