game: ../games/derelict.yaml
characters: [Haskell, Noor, Brandt, Quill]
