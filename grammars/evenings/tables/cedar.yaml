game: conscience
characters:
  - {name: Vance, noble_aspiration: to bring the crew home, dark_desire: to retire rich}
  - {name: Okoro, noble_aspiration: to obey the charter, dark_desire: command}
  - {name: Six, noble_aspiration: to become human, dark_desire: to never be switched off}
