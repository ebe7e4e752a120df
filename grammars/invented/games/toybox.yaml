title: Toybox Parliament
about: "The toys debate who must go to the jumble sale."
tracks:
  votes: {start: 2, min: 0, max: 9}
  favour: {start: 2, min: 0, max: 4}
moves:
  propose:
    about: "A toy puts a motion."
    examples:
      - "I propose a motion."
      - "I move that we send the jigsaw."
      - "New motion: nobody with batteries goes."
      - "I have a proposal."
      - "I put it to the house that we hide."
    say: "{who} has a motion."
  second:
    about: "A toy backs the motion of {other}."
    examples:
      - "I second {other}."
      - "Seconded, {other}."
      - "Hear, hear, {other}!"
      - "I'm with {other} on this."
      - "{other} has my vote."
      - "I back {other}'s motion."
    do:
      - {add: 1, track: votes, of: other}
    say: "{who} seconds {other}."
  heckle:
    about: "A toy jeers at {other}."
    examples:
      - "I heckle {other}."
      - "Rubbish, {other}!"
      - "Sit down, {other}, you came free with cereal."
      - "I boo {other}."
      - "I squeak rudely at {other}."
      - "Get back in your box, {other}!"
    do:
      - {add: -1, track: votes, of: other}
    say: "{who} heckles {other}."
  stall:
    about: "A toy wastes time."
    examples:
      - "I stall."
      - "I filibuster."
      - "I recite the alphabet, slowly."
      - "Stalling till bedtime."
      - "I read out my whole instruction leaflet."
    say: "{who} goes on and on."
  veto:
    about: "A player spends favour to cancel a motion."
    examples:
      - "Veto."
      - "I veto that."
      - "One favour, the motion's dead."
      - "Vetoed, I'm her favourite."
      - "I strike that down."
      - "Using my veto."
    do:
      - {add: -1, track: favour, of: who}
    say: "{who} vetoes it."
  bribe:
    about: "A toy buys the support of {other}."
    examples:
      - "I bribe {other}."
      - "Two batteries for your vote, {other}."
      - "I slip {other} a marble."
      - "Back me, {other}, and the top shelf's yours."
      - "A little bribe for {other}."
    do:
      - {add: 1, track: votes, of: who}
      - {add: 1, track: favour, of: other}
    say: "{who} buys {other}."
  resign:
    about: "A toy gives up its seat and volunteers for the sale."
    examples:
      - "I resign."
      - "I'm stepping down."
      - "Send me, I'll go."
      - "I climb into the jumble bag."
      - "You have my resignation."
      - "I give up my seat."
    say: "{who} resigns."
