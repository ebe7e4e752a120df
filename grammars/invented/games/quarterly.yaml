title: Quarterly
about: A sales team at a carpet tile company has nine days left to hit an impossible target.
tracks:
  standing: {start: 3, min: 0, max: 8}
  deals: {start: 1, min: 0, max: 10}
moves:
  close:
    about: "A character pushes a customer to sign."
    examples:
      - "I close."
      - "Enough small talk, I'm going to close this guy."
      - "I need one more deal on the board, so I try closing the hotel."
      - "I slide the contract across the table, uncap my pen and say nothing."
      - "Mrs. Albright, this price disappears at five. Shall I put you down for all three floors?"
      - "I follow the buyer to his car and get his signature on the bonnet."
      - "So if I throw in the underlay, can we shake on it today?"
      - "I keep the dentist on the phone until she reads me her purchase order number."
    do:
      - {add: 1, track: deals, of: who}
    say: "{who} goes for the signature."
  take_credit:
    about: "A character passes off work done by {other} as her own."
    examples:
      - "I take credit for {other}'s work."
      - "Oh, I'm absolutely taking the credit for that, sorry {other}."
      - "{other} isn't in the room? Then the credit's mine."
      - "I delete {other}'s name from the title slide and type in my own."
      - "Thank you, sir, it came to me in the shower. {other} helped with the stapling."
      - "I repeat exactly what {other} just suggested, only louder, and the director loves it."
      - "While {other} is at lunch I log the airport order under my initials."
      - "I forward {other}'s forecast upstairs with a note saying I was up all night on it."
    do:
      - {add: 1, track: standing, of: who}
      - {add: -1, track: standing, of: other}
    say: "{who} takes the credit from {other}."
  look_busy:
    about: "A character pretends to work while a manager is near."
    examples:
      - "I look busy."
      - "Boss is coming, so I'm looking extremely busy."
      - "Can I just look busy until five and protect my standing?"
      - "I flip from the holiday website to a spreadsheet and frown at it."
      - "I march down the corridor with an empty folder, checking my watch."
      - "Yes, forty thousand units, I say loudly, into a phone that isn't plugged in."
      - "As she passes my desk I hammer out three paragraphs of pure gibberish."
      - "I book the glass meeting room and draw meaningless arrows on the whiteboard."
    do:
      - {add: 1, track: standing, of: who}
    say: "{who} appears to be swamped."
  cover:
    about: "A character lies to management to keep {other} out of trouble."
    examples:
      - "I cover for {other}."
      - "Go on, {other}, I'll cover, but be back by three."
      - "I'll risk a point of standing covering for {other} again."
      - "{other}? Out with a client, Mr. Dunn. Very big client, terrible phone signal."
      - "I hang a jacket on {other}'s chair and put a hot coffee by the keyboard."
      - "That missing zero was my typo, honestly, {other} never touched the invoice."
      - "I swipe {other}'s badge at the door so the system shows a nine o'clock start."
      - "When the manager asks, I swear {other} was in the sample room with me all afternoon."
    do:
      - {add: -1, track: standing, of: who}
      - {add: 1, track: standing, of: other}
    say: "{who} covers for {other}."
  circle_back:
    about: "A character puts off an awkward question with office jargon."
    examples:
      - "I circle back."
      - "Great question, let's circle back to that one."
      - "I've no idea of the answer, so I'm circling back."
      - "Why don't we park that for now and pick it up offline next week?"
      - "I'd hate to give you a number before we've aligned with all the stakeholders."
      - "I write her complaint on a sticky note and promise a separate session about it."
      - "Conscious of time, everyone, so the missing shipment can roll over to Thursday's agenda."
      - "I tell the auditor that it deserves a proper deep dive, ideally after Christmas."
    do:
      - {add: -1, track: standing, of: who}
    say: "{who} puts it off to another meeting."
