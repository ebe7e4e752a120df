title: Retail
about: The floor staff of a furniture superstore try to survive the holiday sale.
tracks:
  sanity: {start: 5, min: 0, max: 7}
  stars: {start: 2, min: 0, max: 5}
moves:
  smile:
    about: "A worker stays polite to an awful customer."
    examples:
      - "I smile."
      - "Customer service voice."
      - "Of course, ma'am, I completely understand, and I'm so sorry the table is table-sized."
      - "I smile through it and lose a sanity."
      - "He throws the receipt at me and I thank him for his feedback."
      - "You have a wonderful day now!"
      - "I nod pleasantly while dying inside."
    do:
      - {add: -1, track: sanity, of: who}
      - {add: 1, track: stars, of: who}
    say: "{who} keeps smiling."
  check_the_back:
    about: "A worker hides in the stockroom while pretending to look for an item."
    examples:
      - "I check the back."
      - "Let me see if we have any in the back."
      - "I know we're sold out, but I go stand in the stockroom for ten lovely minutes."
      - "Checking the back, air quotes."
      - "I say I'll look, then lie down on a pallet of pillows."
      - "There might be one in the warehouse, sir. This could take a while."
      - "I go look for her lamp, by which I mean eat chips."
      - "Off to the stockroom to breathe."
    do:
      - {add: 1, track: sanity, of: who}
    say: "{who} is checking the back."
  upsell:
    about: "A worker talks a customer into spending more."
    examples:
      - "I upsell."
      - "Would you like the five-year protection plan with that?"
      - "She came for a candle and I'm walking her toward the sectionals."
      - "I push the store card."
      - "For only ninety dollars more, this one reclines."
      - "Going for the upsell on the mattress guy."
    do:
      - {add: 1, track: stars, of: who}
    say: "{who} adds to the bill."
  not_my_department:
    about: "A worker sends a difficult customer to {other}."
    examples:
      - "Not my department, try {other}."
      - "I send him to {other}."
      - "Oh, you want {other}, over in Lighting, our absolute expert on refunds."
      - "{other} to aisle nine, please, {other} to aisle nine."
      - "I point the screaming couple at {other} and walk away fast."
      - "That's a {other} question, ma'am."
      - "I play not my department and dump this on {other}."
      - "My colleague {other} would love to help you measure all of those."
      - "She's {other}'s problem now."
    do:
      - {add: -1, track: sanity, of: other}
      - {add: 1, track: sanity, of: who}
    say: "{who} sends the customer to {other}."
  take_a_shift:
    about: "A worker works hours in place of {other}."
    examples:
      - "I take {other}'s shift."
      - "Go home, {other}, I'll close."
      - "I cross {other} off Saturday's schedule and write myself in."
      - "I can do your Sunday, {other}, go see your kid's recital."
      - "I'll work for {other} tomorrow."
      - "Picking up a shift for {other}."
    do:
      - {add: 2, track: sanity, of: other}
      - {add: -1, track: sanity, of: who}
    say: "{who} takes a shift for {other}."
  snap:
    about: "A worker finally tells a customer the truth."
    examples:
      - "I snap."
      - "Okay, that's it, I'm snapping."
      - "Sir, the customer is not always right, and you are the proof."
      - "I take off my name tag and tell her exactly where the coupon can go."
      - "I lose it."
      - "We closed twenty minutes ago! Do you people not have homes?"
      - "I get on the intercom and describe this man's behavior to the entire store."
      - "No. You broke it, I watched you, get out."
      - "I yell right back."
      - "Sanity's at zero, so the next person who clicks their fingers hears everything."
      - "I laugh in his face and tear up the complaint form."
    do:
      - {add: 3, track: sanity, of: who}
      - {add: -2, track: stars, of: who}
    say: "{who} snaps."
  face:
    about: "A worker tidies the shelves and displays."
    examples:
      - "I face the shelves."
      - "Facing aisle four."
      - "I turn every mug so the handle points the same way."
      - "I tidy my section."
      - "For the ninth time today I refold the towel wall."
      - "I pull the stock forward to hide the gaps."
    do:
      - {add: 1, track: stars, of: who}
    say: "{who} straightens the shelves."
