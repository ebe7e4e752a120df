game: conscience
characters:
  - {name: Morag, noble_aspiration: to keep the light burning, dark_desire: to be left alone}
  - {name: Big Eck, noble_aspiration: to bring every boat hame, dark_desire: whisky}
  - {name: Mr Dalgleish, noble_aspiration: to teach the bairns, dark_desire: to be laird}
  - {name: Isla, noble_aspiration: to find her brother, dark_desire: the selkie's skin}
