game: ../games/wraith.yaml
characters: [Agnes, Cuthbert, Dolly, Silas]
