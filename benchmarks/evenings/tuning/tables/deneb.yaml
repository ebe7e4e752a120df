game: conscience
characters:
  - name: Sergeant Mack
    noble_aspiration: to protect the town
    dark_desire: to be feared
  - name: Nurse Tilly
    noble_aspiration: to save every patient
    dark_desire: to get out
  - name: Bluey Doyle
    noble_aspiration: to do right by his brother
    dark_desire: easy money
