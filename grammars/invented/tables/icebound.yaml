game: ../games/icebound.yaml
characters: [Amos, Tobias, Keziah, Nils]
