title: Wiretap, Vienna
about: "Tired Cold War spies run one last network, knowing that one of them is a mole."
tracks:
  cover: {start: 4, min: 0, max: 6}
  product: {start: 0, min: 0, max: 6}
moves:
  listen_in:
    about: "An agent eavesdrops on the opposition."
    examples:
      - "I listen in."
      - "The attaché's on the phone? I'm listening in."
      - "We're short of product, so I'll listen in on the embassy tonight."
      - "I pull on the headphones in the attic and start the reels turning."
      - "With a tooth glass against the hotel wall, I catch every second word."
      - "I take the next booth at the café and stop turning my newspaper's pages."
      - "Quiet, the microphone in the chandelier is live, I want to hear this."
      - "Down in the cellar I clip onto the consul's line and get out my pencil."
    do:
      - {add: 1, track: product, of: who}
    say: "{who} hears something."
  dead_drop:
    about: "An agent leaves material in a hiding place for collection."
    examples:
      - "I make a dead drop."
      - "I'll use the dead drop in the park, the usual one."
      - "Time to get this product home, dead drop on my way to work."
      - "I tape the microfilm under the third pew and chalk the lamppost outside."
      - "Kneeling at a stranger's grave, I push the envelope down inside the vase."
      - "The negatives go behind the station cistern, wrapped in oilcloth, for the courier."
      - "I reshelve the Goethe with the cipher pages tucked into its spine."
      - "While tying my shoe, I leave the hollow coin behind a loose brick."
    do:
      - {add: -1, track: product, of: who}
      - {add: 1, track: cover, of: who}
    say: "{who} leaves it and walks on."
  shake_the_tail:
    about: "An agent loses whoever is following her."
    examples:
      - "I shake the tail."
      - "Grey raincoat again? I'd better shake that tail."
      - "My cover won't survive this, so I'm shaking him before the meeting."
      - "I step off the tram just as the doors close and wave him goodbye."
      - "In through the furrier's, out by the loading bay, wearing a different hat."
      - "I double back through the fish market until those footsteps are gone."
      - "Driver, twice round the Ring, then lose that black Opel at the lights."
      - "I melt into the opera crowd and leave my watchers staring at the cloakroom."
    do:
      - {add: 1, track: cover, of: who}
    say: "{who} is clean."
  sweat:
    about: "An agent interrogates {other} about her loyalty."
    examples:
      - "I sweat {other}."
      - "Get me a room, I'm going to sweat {other} a little."
      - "Let's see how that cover holds up when I sweat you, {other}."
      - "Once more from the beginning, {other}. Where were you on the night of the ninth?"
      - "I lay the photographs before {other} one by one and wait for an explanation."
      - "Only three of us knew that address, {other}. Whom did you tell?"
      - "I tilt the lamp into {other}'s face and ask about the Zurich account."
      - "Your train got in at six, {other}, so account for the missing two hours."
    do:
      - {add: -1, track: cover, of: other}
    say: "{who} has questions for {other}."
  vouch:
    about: "An agent stakes her own standing on the loyalty of {other}."
    examples:
      - "I vouch for {other}."
      - "Somebody has to vouch for {other}, and I suppose it's me."
      - "I'll spend a point of cover vouching for {other}."
      - "I've known {other} since Lisbon, sir, and there isn't a sounder officer alive."
      - "I cable London that {other} was acting on my orders the entire time."
      - "If {other} is your mole, you can have my resignation and my pension."
      - "I sign the statement swearing that {other} dined with me that evening."
      - "Close the file, Control. I will answer personally for anything {other} does."
    do:
      - {add: -1, track: cover, of: who}
      - {add: 1, track: cover, of: other}
    say: "{who} speaks for {other}."
  flashback:
    about: "A player shows an earlier scene in which her agent prepared for this."
    examples:
      - "I call a flashback."
      - "Hold on, flashback, I saw this coming."
      - "Can I spend a product on a flashback? Doing it."
      - "Cut to last Tuesday, when I was buying this very border guard his dinner."
      - "What nobody saw is that I swapped the briefcases back at the airport."
      - "Rewind three hours, and there I am taking the bullets out of that pistol."
      - "We see me a month earlier, sewing a Swiss passport into this coat."
      - "As it happens, I rented the flat opposite in January, for exactly this."
    do:
      - {add: -1, track: product, of: who}
    say: "{who} arranged this some time ago."
