game: ../games/grimoire.yaml
characters: [Thackeray, Noor, Wendell]
