game: ../games/knitters.yaml
characters: [Beryl, Doreen, Pat, Winnie]
