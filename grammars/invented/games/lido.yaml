title: The Deep End
about: "Teenage lifeguards work their first job, and nurse their first crushes, at an open-air pool."
tracks:
  cool: {start: 3, min: 0, max: 6}
  wages: {start: 1, min: 0, max: 8}
moves:
  show_off:
    about: "A character does something flashy in order to be noticed."
    examples:
      - "I show off."
      - "Obviously I'm going to show off a bit."
      - "Showing off for a cool point, watch this."
      - "I check who's looking and do a backflip from the top board."
      - "Two lengths underwater on one breath, and I surface flicking my hair."
      - "I walk along the edge on my hands, right past the kiosk."
      - "I carry six sunloungers at once with my shirt off for no reason."
      - "Oh, this? It's only my county medal, I forgot I had it on."
    do:
      - {add: 1, track: cool, of: who}
    say: "{who} puts on a display."
  whistle:
    about: "A character enforces the pool's rules."
    examples:
      - "I blow the whistle."
      - "That gets a whistle from me."
      - "Big whistle, I don't care if it costs me cool."
      - "Oi, you in the orange shorts, no running on the side!"
      - "I climb down from my chair and confiscate the inflatable crocodile."
      - "Sir, that's a glass bottle, I'm going to have to ask you to leave."
      - "I point at the no bombing sign until the big lads get out."
      - "Everybody out of the water, now, that was thunder!"
    do:
      - {add: -1, track: cool, of: who}
      - {add: 1, track: wages, of: who}
    say: "{who} lays down the law."
  tease:
    about: "A character makes fun of {other}, fondly."
    examples:
      - "I tease {other}."
      - "I can't not tease {other} about that."
      - "Only teasing, {other}, but you do lose a cool."
      - "Is that sunburn, {other}, or did somebody from the ice cream van say hello?"
      - "I do an impression of {other}'s slow-motion rescue run for the staff room."
      - "Nice sandwiches, {other}, does your mum always cut them into stars?"
      - "I page {other} over the tannoy as a lost toddler in armbands."
      - "I hum the wedding march every time {other} goes near the ticket booth."
    do:
      - {add: -1, track: cool, of: other}
    say: "{who} winds {other} up."
  walk_home:
    about: "A character keeps {other} company after closing."
    examples:
      - "I walk {other} home."
      - "Can I walk you home, {other}?"
      - "After we lock up I'm walking home with {other}."
      - "I'm going your way anyway, {other}, I say, though I live across town."
      - "I push my bike beside {other} all the way along the canal."
      - "I let my bus go past so I can carry {other}'s bag up the hill."
      - "Hair still wet, {other} and I dawdle back through the park sharing chips."
      - "I see {other} right to the garden gate and then can't think how to leave."
    do:
      - {add: 1, track: cool, of: other}
      - {add: 1, track: cool, of: who}
    say: "{who} takes the long way with {other}."
  docked:
    about: "The GM, as the manager, takes money from a character's pay."
    examples:
      - "You're docked, {who}."
      - "Mrs Baptiste docks you for that."
      - "That costs you a point of wages, {who}."
      - "Twenty minutes late again, {who}, that's coming out of your envelope."
      - "{who}, she saw you asleep in the chair, so you lose the afternoon's pay."
      - "Somebody's paying for that broken parasol, {who}, and it's you."
      - "Your pay packet's a tenner light, {who}, with a note about free choc ices."
      - "She writes your name in the red book, {who}, and there goes Saturday's money."
    do:
      - {add: -1, track: wages, of: who}
    say: "{who} loses some pay."
