title: The Understudies
about: "The ghosts of actors who never got to go on must save a terrible production in their old theatre."
tracks:
  limelight: {start: 3, min: 0, max: 6}
  applause: {start: 0, min: 0, max: 10}
moves:
  prompt:
    about: "A ghost whispers a forgotten line to a living actor."
    examples:
      - "I prompt."
      - "He's dried, I'd better prompt him."
      - "A quick prompt from the wings before she panics."
      - "I put my cold lips to the duke's ear and give him the next words."
      - "It's 'my lord, the ships are burning', you silly boy, I hiss."
      - "I've known this speech since 1911, and I feed it to her phrase by phrase."
      - "From under the stage I murmur the start of the second verse."
      - "I breathe the missing name down the back of the butler's collar."
    do:
      - {add: 1, track: applause, of: who}
    say: "{who} supplies the line."
  go_on:
    about: "A ghost possesses a living actor and plays the part."
    examples:
      - "I go on."
      - "This is my chance, I'm going on as the countess."
      - "Two limelight and I go on in the lead."
      - "I step into his body like a pair of trousers and stride downstage."
      - "Her eyes roll back, and when they open it's me looking out."
      - "I borrow the juvenile's legs and dance the number as it should be danced."
      - "Move over, dear, I say, slipping under her skin for the death scene."
      - "I take the king's throat for my own and feel real breath again."
    do:
      - {add: -2, track: limelight, of: who}
      - {add: 2, track: applause, of: who}
    say: "{who} is on at last."
  upstage:
    about: "A ghost steals attention from {other}."
    examples:
      - "I upstage {other}."
      - "Sorry, {other}, I'm upstaging you shamelessly."
      - "I'll have a point of {other}'s limelight, thank you."
      - "During {other}'s big speech I take off my head and polish it."
      - "I swing the spotlight away from {other} and onto myself."
      - "Just as {other} reaches the sad bit, I descend on the chandelier."
      - "I hold my top note four bars longer than {other} can."
      - "Nobody's watching {other} now, because I'm bleeding beautifully down the backcloth."
    do:
      - {add: 1, track: limelight, of: who}
      - {add: -1, track: limelight, of: other}
    say: "{who} upstages {other}."
  give_notes:
    about: "A ghost criticises the performance of {other}."
    examples:
      - "I give {other} notes."
      - "Just one or two tiny notes, {other}, darling."
      - "In the interval I've got notes for {other}."
      - "You're rushing the wail, {other}, let it come from the ribs."
      - "I tell {other} that the chains were a bit much in act two."
      - "They can't hear you in the gallery, {other}, consonants, please."
      - "I take {other} aside and explain where that laugh got lost."
      - "Next time, {other}, count three before you come through the wall."
    do:
      - {add: 1, track: limelight, of: other}
    say: "{who} has notes for {other}."
  blackout:
    about: "A player ends the scene at once."
    examples:
      - "Blackout."
      - "I'm calling a blackout on that line."
      - "Blackout, please, it won't get any better."
      - "Every bulb in the house dies, and that's the end of the scene."
      - "Let's bring the curtain down there and pick up tomorrow night."
      - "I'm cutting us off right on the scream, lights out."
      - "We stop here, with the scenery still falling, and go to dark."
      - "That's our closing image, so I'm killing the lamps on it."
    say: "{who} ends the scene."
  name_drop:
    about: "A ghost boasts of the famous people she once knew."
    examples:
      - "I name-drop."
      - "Time for a little name-dropping, I feel."
      - "I'll drop a name to top up my limelight."
      - "Of course, dear Sir Aubrey always said mine was the finer Hamlet."
      - "I mention that I once held Madame Verlaine's spaniel for an entire matinee."
      - "As I told the Prince of Wales, over oysters, timing is everything."
      - "This scarf? Oh, a present from the great Lazlo, we were inseparable."
      - "I let it slip that the author wrote the part with me in mind."
    do:
      - {add: 1, track: limelight, of: who}
    say: "{who} knew everybody."
  take_a_bow:
    about: "A ghost accepts the applause and leaves the theatre for good."
    examples:
      - "I take a bow."
      - "I've enough applause, I'm taking my bow."
      - "This is it, my last bow."
      - "I walk to the footlights, hand on heart, and dissolve in the clapping."
      - "One deep curtsey, and the rose they threw falls through empty air."
      - "You've been a wonderful house, goodnight, and I rise into the flies forever."
      - "I blow a kiss to the gallery and leave by the stage door at last."
      - "They're on their feet for me, so I bend low and finally let go."
    do:
      - {add: -5, track: applause, of: who}
    say: "{who} has left the stage."
