title: Queens of the Pier
about: Drag artists compete on a cheap seaside reality show for a crown and a summer residency.
tracks:
  sparkle: {start: 3, min: 0, max: 8}
  composure: {start: 4, min: 0, max: 6}
moves:
  read:
    about: "A queen delivers a witty insult to {other}."
    examples:
      - "I read {other}."
      - "Glasses on, I'm about to read {other} to filth."
      - "{other} has too much composure and needs a good reading."
      - "{other}, darling, I love that gown. Does the caravan miss its curtains?"
      - "I look {other} up and down and ask who won the fight with the bronzer."
      - "You're so brave, {other}, most people learn to dance before going on television."
      - "I tell the whole workroom that {other}'s wig has been reported to animal welfare."
      - "They say talent skips a generation, {other}, so your children will be marvellous."
    do:
      - {add: -1, track: composure, of: other}
      - {add: 1, track: sparkle, of: who}
    say: "{who} reads {other}."
  serve:
    about: "A queen shows off her look on the catwalk."
    examples:
      - "I serve."
      - "Tonight I am serving widowed mermaid."
      - "Category's called, so I go out and serve for some sparkle."
      - "I stalk down the catwalk in nine feet of gold lamé, never blinking."
      - "At the end of the runway I pop a hip and stare down the judges."
      - "I glide out dressed as a bag of chips, working every single angle."
      - "Three slow turns under the spotlight, so they can count the hand-sewn mirrors."
      - "I snap my fan open and strut like the rent is due at midnight."
    do:
      - {add: 1, track: sparkle, of: who}
    say: "{who} works the catwalk."
  reveal:
    about: "A queen springs a surprise that was hidden in her costume."
    examples:
      - "I do a reveal."
      - "You thought that was the outfit? Reveal!"
      - "I've saved my big reveal all episode and here it comes."
      - "I pull one ribbon and the nun's habit falls away to scarlet sequins."
      - "I whip off the blonde wig, and underneath there's a taller blonde wig."
      - "On the key change my skirt bursts open into a working deckchair."
      - "I lift my top hat and two hundred paper butterflies pour out."
      - "Turns out the ugly raincoat is reversible, and the inside is all fairy lights."
    do:
      - {add: 2, track: sparkle, of: who}
      - {add: -1, track: composure, of: who}
    say: "{who} had something underneath."
  mother:
    about: "A queen looks after {other} backstage."
    examples:
      - "I mother {other}."
      - "Somebody has to mother {other}, and apparently it's me."
      - "I'll help {other} get some composure back before the judging."
      - "Sit down, {other}, give me the glue gun, we'll fix this hem together."
      - "I blot {other}'s tears and redo the eyeliner with my own good pencil."
      - "{other}, baby, you belong here, and I won't hear another word about going home."
      - "I notice {other} hasn't eaten and bring over tea and half my sandwich."
      - "Take my spare heels, {other}, they've never let a frightened girl fall yet."
    do:
      - {add: 2, track: composure, of: other}
    say: "{who} takes care of {other}."
  lip_sync:
    about: "A queen performs to a track to save her place."
    examples:
      - "I lip sync."
      - "Bottom two? Fine, I'll lip sync the roof off."
      - "I'm putting all my sparkle into this lip sync."
      - "The music starts and I hit every word, right down to the breaths."
      - "I kick off my shoes and mouth the chorus from a full split."
      - "I stand dead still and mime the ballad with one trembling lower lip."
      - "Play the song, love, I've been doing this number in my bedroom since I was nine."
      - "I crawl toward the panel, silently belting the high note into a hairbrush."
    do:
      - {add: -1, track: sparkle, of: who}
      - {add: 1, track: composure, of: who}
    say: "{who} performs for her place."
