title: Ostracon
about: "Athenian politicians have one month to make sure that the city exiles somebody else."
tracks:
  sherds: {start: 2, min: 0, max: 10}
  drachmas: {start: 4, min: 0, max: 8}
moves:
  take_the_floor:
    about: "A character addresses the Assembly."
    examples:
      - "I take the floor."
      - "When he's finished droning, I'll take the floor."
      - "I need to shed some sherds, so I'm taking the floor."
      - "Men of Athens, shall we spend this silver on dinners, or on two hundred ships?"
      - "I put on the myrtle wreath, climb the stone and wait for silence."
      - "He bares his Marathon scar to six thousand citizens and speaks until noon."
      - "I am no orator, fellow citizens, only a farmer who loves the laws."
      - "The herald asks who wishes to speak, and I'm already halfway up the steps."
    do:
      - {add: -1, track: sherds, of: who}
    say: "The Assembly hears {who}."
  smear:
    about: "A character spreads a damaging story about {other}."
    examples:
      - "I smear {other}."
      - "Time for a little smear on {other}."
      - "Two sherds to {other}, I'm smearing them all over the market."
      - "I mention at the barber's that {other} has started wearing Persian slippers."
      - "They say {other} named a son after the Spartan king. Makes you think."
      - "She gets the fish sellers whispering that {other} wants to be tyrant."
      - "I pay a comic poet to show {other} stealing from the temple treasury."
      - "Far be it from me to repeat where {other} hid during the battle."
    do:
      - {add: 2, track: sherds, of: other}
    say: "The city is talking about {other}."
  pick_up_the_bill:
    about: "A character pays for a public good to win affection."
    examples:
      - "I pick up the bill."
      - "The festival's short of money? I'll pick up the bill."
      - "Two drachmas, and I pick up the bill for the whole thing."
      - "I fit out a trireme at my own expense, with my name painted very large."
      - "Let the new tragedy have the finest chorus in Greece, and charge it to me."
      - "He buys a hundred oxen for the goddess and feeds the entire district."
      - "I plant plane trees round the marketplace and refuse a single obol in return."
      - "No citizen shall pay for oil at the gymnasium this year, not while I live."
    do:
      - {add: -2, track: drachmas, of: who}
      - {add: -2, track: sherds, of: who}
    say: "Athens thanks {who}."
  just_asking:
    about: "A character traps {other} with innocent questions."
    examples:
      - "I'm just asking, {other}."
      - "I'll use just asking on {other}, right there at the dinner."
      - "Let me do the just asking thing to {other}."
      - "Forgive my ignorance, {other}, but what exactly do you mean by justice?"
      - "I lead {other} through five easy questions into flatly contradicting themselves."
      - "So a good general never retreats, {other}? Then what were you doing at Delium?"
      - "He plays the simpleton and begs {other} to define courage for the young men."
      - "Help me understand, {other}, how a gift differs from a bribe when you receive it."
    do:
      - {add: 1, track: sherds, of: other}
      - {add: -1, track: sherds, of: who}
    say: "{who} ties {other} in knots."
  bad_omen:
    about: "A player vetoes what just happened by declaring a sign from the gods."
    examples:
      - "Bad omen."
      - "Nope, I'm playing bad omen on that vote."
      - "Here's a drachma, bad omen, take it back."
      - "I felt a raindrop! Zeus objects, and that decision doesn't count."
      - "Actually the goat turns out to have no liver, so none of that goes ahead."
      - "I veto that, there's a small earthquake and everyone has to go home."
      - "An owl just flew by on the left, so strike that last result."
      - "Rewind, the moon goes dark before he can finish and the priests cancel everything."
    do:
      - {add: -1, track: drachmas, of: who}
    say: "The gods object, says {who}."
