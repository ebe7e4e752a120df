# Hard names: two sisters, two surnames that sound alike, an accented letter, and a spelling that misleads.
game: society
characters:
  - {name: Agnes Holroyd, lover: Mr. Thackray}
  - {name: Tabitha Holroyd, lover: Major Birkett}
  - {name: Maud Calloway, lover: Dr. Ibbotson}
  - {name: Renée Galloway, lover: Lord Askrigg}
  - {name: Judith Featherstonehaugh, sounds_like: Judith Fanshaw, lover: Mr. Oakes}
