title: The Nassau Articles
about: "A pirate company tries to stay rich, democratic and unhanged in the summer of 1718."
tracks:
  shares: {start: 2, min: 0, max: 9}
  standing: {start: 3, min: 0, max: 6}
  wounds: {start: 0, min: 0, max: 4}
moves:
  hoist_the_black:
    about: "A character shows the pirate flag to frighten a ship into surrender."
    examples:
      - "I hoist the black."
      - "Close enough, lads, hoist the black."
      - "I'd rather not fight them, so can I just hoist the black and see?"
      - "Down come the Dutch colours and up goes our skeleton with the hourglass."
      - "I let their captain get a good long look at what's flying from our mainmast."
      - "Ahoy the sloop! You know this flag. Heave to and everybody lives!"
      - "She runs the death's head up the halyard while the crew howl along the rail."
      - "We drop the merchant disguise and unfurl the thing I sewed out of funeral cloth."
    do:
      - {add: 1, track: standing, of: who}
    say: "{who} shows the black flag."
  board:
    about: "A character fights her way onto another vessel."
    examples:
      - "I board."
      - "Bring us alongside, we're boarding her."
      - "One wound's nothing, I'll board with the first wave."
      - "I swing over on the main brace and land among their gunners, cutlass first."
      - "Grapples away! Follow me over the side, you dogs, their deck is ours!"
      - "He climbs the rudder chains and goes in through the stern window with two pistols."
      - "When the hulls grind together I jump the gap and hack through their netting."
      - "I run out along our bowsprit and drop onto the Spaniard's forecastle."
    do:
      - {add: 1, track: wounds, of: who}
      - {add: 2, track: shares, of: who}
    say: "{who} goes over the rail."
  call_a_vote:
    about: "A character puts a question to the whole company."
    examples:
      - "I call a vote."
      - "No, he doesn't get to decide that, I'm calling a vote."
      - "I'll spend a standing and call a vote on the pardon."
      - "All hands aft! Who's for Madagascar and who's for staying? Show me."
      - "The articles give every man a say, and I want ours counted now."
      - "I pass my hat round, white bean for the captain, black bean against."
      - "She rings the bell and asks the company whether the prisoners go free."
      - "Everyone who wants a new quartermaster, step to the starboard side of the mast."
    do:
      - {add: -1, track: standing, of: who}
    say: "{who} puts it to the company."
  carouse:
    about: "A character wastes plunder on pleasure ashore."
    examples:
      - "I carouse."
      - "We're in port, so obviously I'm carousing."
      - "Knock off two shares, I mean to carouse till Thursday."
      - "I roll a pipe of Madeira into the street and make every passer-by drink."
      - "Landlord, rum for the house, and keep that fiddler going until he drops!"
      - "He wakes on the beach in a bishop's hat with his purse entirely empty."
      - "I blow the lot on roast turtle, dice and a feather bed."
      - "Three taverns in one night, and I'm dancing on the tables in all of them."
    do:
      - {add: -2, track: shares, of: who}
      - {add: 1, track: standing, of: who}
    say: "{who} drinks the prize money."
  call_out:
    about: "A character challenges {other} to a duel ashore."
    examples:
      - "I call {other} out."
      - "That's it, {other}, I'm calling you out."
      - "I've got the standing for it, so I call out {other}."
      - "You and me, {other}, on the sandbar at sunrise, pistols and then swords."
      - "I stick my knife in the table and ask {other} to name a second."
      - "No fighting aboard, {other}, so get in the boat and we'll finish this on land."
      - "She throws her grog at {other} and demands satisfaction at ten paces."
      - "Call me a coward again, {other}, or better, meet me behind the fort and prove it."
    do:
      - {add: 1, track: standing, of: who}
      - {add: -1, track: standing, of: other}
    say: "{who} will meet {other} on the sand."
  patch_up:
    about: "A character treats the wounds of {other}."
    examples:
      - "I patch {other} up."
      - "Sit still, {other}, and let me patch you up."
      - "How many wounds has {other} got? I'll patch one up."
      - "I dig the splinter out of {other} with a heated spoon handle."
      - "Bite this strap, {other}, the sail needle's blunt and you need nine stitches."
      - "He pours brandy over the gash and binds {other} in a stolen tablecloth."
      - "I lay {other} on the mess table and splint that arm with barrel staves."
      - "Good news, {other}, the ball went straight through, so I'm only plugging the holes."
    do:
      - {add: -1, track: wounds, of: other}
    say: "{who} doctors {other}."
  hold_back:
    about: "A character secretly keeps plunder out of the common pile."
    examples:
      - "I hold back."
      - "I'm holding back a little before the shares get counted."
      - "Nobody's watching the chest? Then I'd like to hold something back."
      - "The biggest emerald goes into my cheek before the quartermaster turns round."
      - "That's everything from the cabin, I say, with forty doubloons down my boot."
      - "She sews the governor's pearls into her hammock and hands in only the spoons."
      - "I write eleven silver bars in the ledger, although I carried twelve."
      - "One bag of gold dust accidentally ends up in my personal biscuit tin."
    do:
      - {add: 1, track: shares, of: who}
      - {add: -1, track: standing, of: who}
    say: "The count comes up short, and {who} knows why."
  cut_in:
    about: "A character gives {other} part of her takings."
    examples:
      - "I cut {other} in."
      - "All right, {other}, I'll cut you in for one share."
      - "It's cheaper to cut {other} in than to argue."
      - "I slide a stack of dollars across the barrel to {other} without a word."
      - "A third of my indigo money is yours, {other}, for keeping that mouth shut."
      - "He chops the gold chain in two and tosses the longer half to {other}."
      - "You spotted the sail, {other}, so take these candlesticks out of my portion."
      - "I count fifty pieces of eight from my own bag into the hat {other} holds."
    do:
      - {add: -1, track: shares, of: who}
      - {add: 1, track: shares, of: other}
    say: "{other} gets a piece of {who}'s takings."
