title: Alternate Weekends
about: "A couple who are parting, and their nearly grown children, divide up one life."
tracks:
  ground: {start: 3, min: 0, max: 7}
  hurt: {start: 2, min: 0, max: 6}
moves:
  dig_in:
    about: "A character refuses to budge."
    examples:
      - "I dig in."
      - "Digging my heels in."
      - "Not negotiable."
      - "I'm having Christmas morning, and I'll sit here till midnight if I have to."
      - "I fold my arms and say the house is not being sold."
      - "I hold my ground on the dog."
      - "You can ask as many ways as you like, I'm not changing schools."
      - "I cap the pen and push the agreement back unsigned."
    do:
      - {add: 1, track: ground, of: who}
      - {add: 1, track: hurt, of: who}
    say: "{who} won't move."
  concede:
    about: "A character lets {other} have something."
    examples:
      - "I concede to {other}."
      - "Fine, {other}, it's yours."
      - "I give {other} some ground."
      - "Have the records, {other}, you're the one who listens to them."
      - "I cross my name off the August fortnight and write in {other}."
      - "All right, {other}, we'll do Wednesdays your way."
      - "I'll concede the car, {other}."
      - "I slide the caravan keys over to {other}, too tired to fight."
      - "You win that one, {other}."
    do:
      - {add: -1, track: ground, of: who}
      - {add: 1, track: ground, of: other}
    say: "{who} gives way to {other}."
  low_blow:
    about: "A character says the thing that will wound {other} most."
    examples:
      - "Low blow at {other}."
      - "It's a low blow, {other}, but I'm saying it."
      - "You've turned into your father, {other}, right down to the voice."
      - "I ask {other} to name even one of the children's teachers."
      - "The house is happier when you're out, {other}, everybody says so."
      - "I go for {other}'s sore spot."
      - "I was lonelier with you, {other}, than I've ever been alone."
    do:
      - {add: 2, track: hurt, of: other}
    say: "{who} wounds {other}."
  time_out:
    about: "A player pauses the scene."
    examples:
      - "Time out."
      - "I'm calling a time out."
      - "Can we pause?"
      - "I need five minutes before we go on with this scene."
      - "I'm tapping the card, that's a bit close to home."
      - "Let's stop there a second and all get some water."
    do:
      - {add: -1, track: hurt, of: who}
    say: "{who} calls a pause."
  old_habit:
    about: "A character slips into an affectionate routine from before."
    examples:
      - "Old habit."
      - "Pure force of habit, this."
      - "Without thinking I make everyone's coffee exactly how they like it."
      - "I say darling by accident."
      - "I catch myself picking the olives off and putting them on the next plate, like always."
      - "An old habit kicks in and I finish the family joke."
      - "On the way out I check the tyres on a car that isn't mine any more."
      - "I end the call with love you, then stare at the phone."
      - "I do our three squeezes of the hand."
      - "I've bought four doughnuts again."
      - "Old habits die hard, I'm ironing everybody's shirts."
    do:
      - {add: -1, track: hurt, of: who}
      - {add: -1, track: ground, of: who}
    say: "{who} forgets, for a moment."
