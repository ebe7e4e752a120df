game: conscience
characters:
  - name: Captain Okoro
    noble_aspiration: to bring the crew home
    dark_desire: to be famous
  - name: Juno Vance
    noble_aspiration: to fix what is broken
    dark_desire: to hoard
  - name: Doc Petrov
    noble_aspiration: to ease pain
    dark_desire: to forget everything
