title: Handler
about: "Case officers run agents in Vienna in 1961, and one of the officers is a mole."
tracks:
  cover: {start: 4, min: 0, max: 6}
  product: {start: 0, min: 0, max: 10}
  standing: {start: 3, min: 0, max: 6}
moves:
  dead_drop:
    about: "A character leaves or collects a package at a hiding place."
    examples:
      - "Dead drop."
      - "I'll service the dead drop on my way to work."
      - "There should be Product waiting, I'm clearing the drop."
      - "Kneeling to tie my shoe, I feel behind the loose brick for the canister."
      - "I tape the envelope under the third pew and chalk the lamppost outside."
      - "At the cemetery I change the flowers and take what's in the vase."
      - "The microfilm goes in the cistern at the opera, second stall, during the interval."
      - "I pull the hollow bolt out of the bridge railing and keep strolling."
    do:
      - {add: 1, track: product, of: who}
    say: "{who} services the drop."
  pitch:
    about: "A character asks a foreign official to spy for her."
    examples:
      - "I make the pitch."
      - "He's ripe, I'm pitching the cipher clerk tonight."
      - "I'll risk some Cover and pitch her."
      - "Your daughter needs a Swiss doctor, Colonel, and I need only a few carbons."
      - "Over the second brandy I tell him who I really work for, and name a salary."
      - "They passed you over twice, Irina, come and work for people who value you."
      - "I slide his gambling debts across the table and suggest a monthly arrangement."
      - "Stay at your desk, see me on Thursdays, and in two years you'll have a passport."
    do:
      - {add: 2, track: product, of: who}
      - {add: -1, track: cover, of: who}
    say: "{who} tries to turn a source."
  dry_clean:
    about: "A character takes a roundabout route to shed any watchers."
    examples:
      - "I dry clean."
      - "Two hours of dry cleaning before I go anywhere near the meeting."
      - "My Cover's thin, so I dry clean first."
      - "I step off the tram just as the doors close and see who flinches."
      - "In through the department store, reverse my coat, out by the loading dock."
      - "Three taxis in three directions, until the grey Opel isn't there any more."
      - "I circle the square twice, checking the shop windows for a repeated face."
      - "I lose the man in galoshes by cutting through a wedding party."
    do:
      - {add: 1, track: cover, of: who}
    say: "{who} shakes the watchers."
  vouch:
    about: "A character stakes her name on the loyalty of {other}."
    examples:
      - "I vouch for {other}."
      - "Fine, I'll vouch, but you owe me, {other}."
      - "I'm spending Standing to vouch for {other}."
      - "Sir, I've known {other} since Trieste, and there's no sounder officer in the service."
      - "If {other} is your traitor, you may have my resignation with the arrest warrant."
      - "I sign the statement saying {other} has my complete confidence."
      - "I stand up in the inquiry and remind them what {other} endured without talking."
      - "Put {other} back on the operation, and I'll answer for it personally."
    do:
      - {add: -1, track: standing, of: who}
      - {add: 2, track: standing, of: other}
    say: "{who} stands behind {other}."
  burn:
    about: "A character exposes {other} to the opposition."
    examples:
      - "I burn {other}."
      - "Nothing personal, {other}, but you're getting burned."
      - "I'm blowing {other}'s Cover, it's a burn."
      - "From a station kiosk I ring the Soviet embassy and spell out {other}'s real name."
      - "I leave {other}'s photograph in a file that I know the cleaner copies."
      - "Your trade attaché is no such thing, Major, ask {other} about the radio."
      - "I post the number of {other}'s false passport to the Czech border police."
      - "At the reception I greet {other} loudly by rank, right in front of the Russians."
    do:
      - {add: -2, track: cover, of: other}
    say: "{who} burns {other}."
  debrief:
    about: "A character questions {other} formally about an operation."
    examples:
      - "I debrief {other}."
      - "{other}, my office, debrief, now."
      - "I want that Product, so I'm debriefing {other}."
      - "From the beginning again, {other}, what time did you reach the bridge?"
      - "I start the tape recorder and take {other} through Sunday minute by minute."
      - "Who chose the café, {other}, you or him, and who arrived first?"
      - "In the safe flat I pour {other} coffee and ask for every word the courier said."
      - "Your report leaves out forty minutes, {other}, and I'd like them for the record."
    do:
      - {add: 1, track: product, of: who}
    say: "{who} takes {other} through it again."
  cable_london:
    about: "A character sends her intelligence to headquarters."
    examples:
      - "I cable London."
      - "This is too good to sit on, I'm cabling London."
      - "I'll cash two Product with a cable."
      - "Most immediate, eyes only, source confirms armour moving west, message ends."
      - "I wake the code clerk and have the whole transcript sent to head office."
      - "With the one-time pad on my knee, I encipher the names and start transmitting."
      - "Personal for the Chief, Nightjar has delivered, full order of battle follows."
      - "I boil six months of work down to nine lines and wire it to the fifth floor."
    do:
      - {add: -2, track: product, of: who}
      - {add: 2, track: standing, of: who}
    say: "{who} reports to London."
  contingency:
    about: "A player reveals a preparation that her officer made earlier."
    examples:
      - "Contingency."
      - "Luckily I have a contingency for this."
      - "I'm paying one Standing for a contingency."
      - "What they don't know is that I swapped the briefcases yesterday."
      - "Flash back to Monday, when I parked a bakery van behind this very building."
      - "As it happens, I sewed a second set of papers into this coat."
      - "Let's say I paid that sentry last week, just in case things went this way."
      - "The pistol clicks, because I took the firing pin out at breakfast."
    do:
      - {add: -1, track: standing, of: who}
    say: "{who} had planned for this."
