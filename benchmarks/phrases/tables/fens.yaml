# Hard names: two sisters, an accent, a surname that is a word, and a spelling that misleads.
game: society
characters:
  - {name: Louisa Thorne, lover: Mr. Garrick}
  - {name: Margaret Thorne, lover: Sir Edmund Vale}
  - {name: Hélène Dupré, lover: Major Askew}
  - {name: Georgiana Wymondham, sounds_like: Georgiana Windum, lover: Mr. Loxley}
  - {name: Constance Reed, lover: Reverend Oakes}
