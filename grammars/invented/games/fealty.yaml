title: Iron Fealty
about: "Noble houses settle their quarrels in ancestral war machines that remember every earlier rider."
tracks:
  honour: {start: 3, min: 0, max: 7}
  bond: {start: 2, min: 0, max: 5}
moves:
  throw_the_gauntlet:
    about: "A knight challenges {other} to a duel."
    examples:
      - "I throw the gauntlet at {other}."
      - "That's it, {other}, gauntlet's down."
      - "My honour demands a duel with {other}."
      - "Dawn, {other}, on the slag fields, lances and no shields."
      - "I detach my machine's two-ton hand and drop it at {other}'s feet."
      - "Mount up, {other}, or let the whole court know you for a coward."
      - "My herald reads out a demand that {other} meet me in single combat."
      - "You'll answer for those words, {other}, steel against steel."
    do:
      - {add: 1, track: honour, of: who}
    say: "{who} challenges {other}."
  yield:
    about: "A knight surrenders to {other}."
    examples:
      - "I yield to {other}."
      - "Enough, {other}, I'm yielding."
      - "I'll lose the honour and give {other} the win."
      - "I sink my machine to one knee and open the cockpit to {other}."
      - "The day is yours, {other}, name your ransom."
      - "Reactor cold, I offer {other} my sword, hilt first."
      - "I haul down my banner and let it fall in the mud before {other}."
      - "Stay your hand, {other}, I'm beaten and I know it."
    do:
      - {add: -1, track: honour, of: who}
      - {add: 1, track: honour, of: other}
    say: "{who} yields to {other}."
  commune:
    about: "A knight consults the dead riders in her machine."
    examples:
      - "I commune."
      - "I'd like to commune with the old riders tonight."
      - "I'm working on my bond, talking to the ancestors."
      - "Grandmother, you held this pass once, show me how it was done."
      - "I sit in the dark cockpit, helm on, until the twelve voices come."
      - "Lighting incense on the console, I ask the first rider what he'd do."
      - "I loosen my grip and let my dead uncle's memories rise through the controls."
      - "You who bled in this seat before me, I need your counsel."
    do:
      - {add: 1, track: bond, of: who}
    say: "{who} hears the old riders."
  boast:
    about: "A knight proclaims her deeds or lineage."
    examples:
      - "I boast."
      - "A little boasting before the battle, I think."
      - "I'll brag for a point of honour."
      - "I am the ninth of my line, and this armour has never shown its back!"
      - "Through the war horns I list every fortress I've flattened, with dates."
      - "At Karsk I felled three giants before breakfast, with a jammed cannon."
      - "I stand on the feast table and declare that no lance alive can touch me."
      - "Count the shields riveted to my hull, and ask where their owners are."
    do:
      - {add: 1, track: honour, of: who}
    say: "{who} boasts."
  smite:
    about: "A knight strikes a great blow with her machine."
    examples:
      - "I smite."
      - "I'm smiting the siege crawler."
      - "Spend a bond, big smite."
      - "I bring forty feet of burning sword down on the gatehouse."
      - "With all my ancestors roaring, I drive the lance through its reactor."
      - "The piston hammer swings round and takes the raider's head clean off."
      - "For the Queen! I cleave the thing from shoulder to hip."
      - "I lift my shield high and slam its edge through the bandit's engine."
    do:
      - {add: -1, track: bond, of: who}
    say: "{who} strikes."
