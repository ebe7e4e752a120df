game: ../games/tenants.yaml
characters: [Agnes, Jasper, Mabel, Trevor]
