title: Beyond Thrice Nine Lands
about: Youngest sons and wise daughters ride out on the tsar's impossible errands.
tracks:
  kindness: {start: 1, min: 0, max: 6}
  strength: {start: 4, min: 0, max: 7}
moves:
  spare:
    about: "A hero shows mercy to a creature in her power."
    examples:
      - "I spare it."
      - "I'm starving, but fine, I'll spare the duck."
      - "Letting this one go for a point of kindness."
      - "I work the hook out of the pike's lip and slide her back in."
      - "Run home to your cubs, mother bear, I'll eat mushrooms tonight."
      - "I lower my bow and let the hare lollop off into the rye."
      - "Instead of wringing its neck, I open the snare and step away."
      - "He has the raven by the wing, sighs, and tosses it into the sky."
    do:
      - {add: 1, track: kindness, of: who}
    say: "{who} shows mercy."
  call_in_a_favour:
    about: "A hero summons a creature that owes her."
    examples:
      - "I call in a favour."
      - "Those ants owe me a favour and I'm calling it in."
      - "Spending a kindness to get the wolf here."
      - "Pike, pike, I gave you your life, now fetch me the ring from the sea."
      - "I burn the feather the eagle left me and watch the horizon."
      - "You said I'd need you one day, little bee, and this is the day."
      - "I whistle at the forest's edge for the fox I once set free."
      - "She knocks on the ground and reminds the mouse queen of her promise."
    do:
      - {add: -1, track: kindness, of: who}
    say: "{who} calls in a favour."
  mind_your_manners:
    about: "A hero addresses a dreadful power with proper courtesy."
    examples:
      - "I mind my manners."
      - "It's Baba Yaga, so I am very much minding my manners."
      - "Best manners here, cap off and everything."
      - "Good health to you, grandmother, and what a handsome fence of skulls."
      - "I bow to all four corners and wait to be spoken to."
      - "Quite warm, thank you, Father Frost, it's kind of you to ask."
      - "I offer the water king bread and salt and use his full title."
      - "She wipes her boots, greets the stove, and asks no questions at all."
    say: "{who} is perfectly polite."
  water_of_life:
    about: "A hero brings a fallen {other} back."
    examples:
      - "I use the water of life on {other}."
      - "Good thing I kept the water of life, {other}."
      - "{other}'s at zero strength, so out comes the flask."
      - "I lay the pieces of {other} together and sprinkle them till they join."
      - "Up you get, {other}, you'd have slept for ever if not for me."
      - "Three drops from the raven's bottle go between {other}'s cold lips."
      - "I shoo away the crows and pour the shining stuff over {other}'s heart."
      - "She empties the vial on the grave and calls {other} back among the living."
    do:
      - {add: 3, track: strength, of: other}
    say: "{who} revives {other}."
  wrestle:
    about: "A hero tries her strength against {other}."
    examples:
      - "I wrestle {other}."
      - "We'll wrestle for the firebird, {other}."
      - "My strength against {other}'s, bare hands."
      - "I seize {other} by the belt and drive him knee deep into the earth."
      - "Coat off, {other}, whoever's back touches the grass is the younger brother."
      - "I lock my arms round {other} and we roll about flattening birch trees."
      - "Hooking a boot behind {other}'s ankle, I try for a throw over the haystack."
      - "She grapples with {other} for three days and nights without letting go."
    do:
      - {add: -1, track: strength, of: who}
      - {add: -1, track: strength, of: other}
    say: "{who} wrestles {other}."
