title: The Blue Canary
about: "The staff of a speakeasy are caught between two mobs and their own bad hearts."
tracks:
  dough: {start: 2, min: 0, max: 8}
  heart: {start: 4, min: 0, max: 6}
  trouble: {start: 1, min: 0, max: 6}
moves:
  pour:
    about: "A character loosens a customer's tongue with drink."
    examples:
      - "I pour."
      - "I keep pouring till he talks."
      - "I'll spend a Dough and pour for the sergeant."
      - "This one's on the house, Mickey, now what's got you so jumpy?"
      - "I bring out the real Canadian and ask the driver where he's been all week."
      - "Every time the widow pauses, I top up her teacup and look sympathetic."
      - "Leave the bottle? Sure, mister, and you tell me all about this boss of yours."
      - "I mix the accountant a double and wait for him to start on the second ledger."
    do:
      - {add: -1, track: dough, of: who}
      - {add: -1, track: trouble, of: who}
    say: "{who} fills the glass and listens."
  skim:
    about: "A character steals from the takings."
    examples:
      - "I skim."
      - "Big night, so I'm skimming a little."
      - "I need Dough, I'll skim off the top."
      - "Counting out the register, I fold two twenties into my garter."
      - "I write down nine cases when we sold twelve, and keep the difference."
      - "One for the boss, one for the cops, and one for my shoe."
      - "Before the bagman comes, I thin his envelope by a few bills."
      - "I ring up no sale and let the cover charge fall in my apron."
    do:
      - {add: 2, track: dough, of: who}
      - {add: 1, track: trouble, of: who}
    say: "{who} keeps a little back."
  bounce:
    about: "A character throws somebody out of the club."
    examples:
      - "I bounce him."
      - "That guy's getting bounced."
      - "It'll mean Trouble, but I bounce the pair of them."
      - "Collar and belt, up the steps, and into the ash cans he goes."
      - "Here's your hat, Mr Moran, I don't care whose nephew you are, get out."
      - "I twist the loudmouth's arm behind him and open the alley door with his face."
      - "You're through for the night, sister, and I'm walking you to the sidewalk."
      - "I pick up the chair with the drunk still in it and set it outside."
    do:
      - {add: 1, track: trouble, of: who}
      - {add: 1, track: heart, of: who}
    say: "{who} shows somebody the street."
  carry_a_torch:
    about: "A character shows her hopeless love for {other}."
    examples:
      - "I carry a torch for {other}."
      - "Still carrying that torch for you, {other}."
      - "This is a torch scene, me and {other}, give me the Heart."
      - "I sing the whole last chorus straight at {other}, who doesn't look up."
      - "There's a train to the coast, {other}, and like a fool I bought two tickets."
      - "I polish one glass for ten minutes, watching {other} dance with somebody else."
      - "When nobody's around, I press my face into {other}'s coat in the cloakroom."
      - "I'd have married you, {other}, any day you ever thought to ask."
    do:
      - {add: 1, track: heart, of: who}
    say: "{who} aches for {other}."
  brush_off:
    about: "A character coldly rejects {other}."
    examples:
      - "I brush off {other}."
      - "{other} gets the brush-off."
      - "I'm brushing you off, {other}, lose a Heart."
      - "It was one rainy weekend, {other}, don't go making a religion of it."
      - "I drop {other}'s gardenia in the slop bucket and go on counting tips."
      - "Save it for somebody who's buying, {other}, I've got tables."
      - "{other} holds out a match, and I turn away and use my own."
      - "I mail the ring back to {other} with postage due."
    do:
      - {add: -1, track: heart, of: other}
    say: "{who} freezes {other} out."
  take_the_fall:
    about: "A character accepts the blame that belongs to {other}."
    examples:
      - "I take the fall for {other}."
      - "Keep quiet, {other}, I'm taking the fall."
      - "Move {other}'s Trouble onto me, I'll take the fall."
      - "Let {other} go, Lieutenant, it's my gun and I fired it."
      - "I wipe {other}'s prints off the ice pick and wrap my own hand round it."
      - "{other} never touched your money, Mr Scalise, I lost it at the track."
      - "I push {other} out the back and hold out my wrists for the cuffs."
      - "I sign the confession with my name where {other}'s ought to be."
    do:
      - {add: 2, track: trouble, of: who}
      - {add: -2, track: trouble, of: other}
    say: "{who} takes the rap for {other}."
  last_call:
    about: "A player ends the scene with a closing image."
    examples:
      - "Last call."
      - "I'm calling last call on this scene."
      - "That feels like last call, I'll close us out."
      - "Let's end it there, on the lipstick mark and the ice melting."
      - "The camera pulls back through the smoke, and we fade to black."
      - "Chairs up, sign off, one trumpet still playing somewhere, and that's the scene."
      - "I want to cut right here, with the phone ringing and nobody answering."
      - "Final shot is his hat in the gutter, filling up with rain."
    do:
      - {add: 1, track: dough, of: who}
    say: "{who} turns out the lights."
