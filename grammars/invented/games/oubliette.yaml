title: Oubliette
about: "Knights taken at Poitiers wait in a castle cellar for ransoms that may never come."
tracks:
  wits: {start: 4, min: 0, max: 6}
  mortar: {start: 0, min: 0, max: 10}
moves:
  scrape:
    about: "A character works at the wall."
    examples:
      - "I scrape."
      - "I work on the loose stone."
      - "More scraping with my spur."
      - "I pick at the mortar."
      - "Back to the tunnel."
    do:
      - {add: 1, track: mortar, of: who}
      - {add: -1, track: wits, of: who}
    say: "{who} scrapes away."
  pray:
    about: "A character prays."
    examples:
      - "I pray."
      - "Saint Leonard, get me out of here."
      - "I say my paternoster."
      - "I kneel in the straw and ask God for help."
      - "Praying again."
      - "Holy Mother, hear me."
    do:
      - {add: 1, track: wits, of: who}
    say: "{who} prays in the dark."
  keep_company:
    about: "A character keeps {other} sane with talk or games."
    examples:
      - "I keep {other} company."
      - "Tell me about home, {other}."
      - "I play chess with {other}, with crumbs."
      - "I sit up with {other}."
      - "Here's a riddle for you, {other}."
    do:
      - {add: 1, track: wits, of: other}
    say: "{who} keeps {other} talking."
