# Hard names: two sisters, an accent, a hyphen, an apostrophe and a spelling that misleads.
game: society
characters:
  - {name: Honora Pembroke, lover: Mr. Gresham}
  - {name: Tabitha Pembroke, lover: Major Blythe}
  - {name: Hélène Duval, lover: Lord Averill}
  - {name: Imogen Carver-Hale, lover: Mr. Quill}
  - {name: Niamh O'Dwyer, sounds_like: Neeve Oh Dwyer, lover: Lieutenant Marsh}
