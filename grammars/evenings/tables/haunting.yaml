game: ../games/haunting.yaml
characters: [Agnes, Tobias, Moth]
