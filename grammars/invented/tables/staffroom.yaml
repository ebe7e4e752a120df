game: ../games/staffroom.yaml
characters: [Pritchard, Okafor, Bell, Haines]
