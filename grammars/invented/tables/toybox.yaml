game: ../games/toybox.yaml
characters: [Teddy, Rex, Sindy, Gonk]
