game: ../games/yesteryear.yaml
characters: [Pomfret, Bhatt, Gladys, Quill]
