title: Room Eight Until Dawn
about: "Old friends rent a karaoke booth on the night before one of them emigrates."
tracks:
  voice: {start: 5, min: 0, max: 6}
  unsaid: {start: 4, min: 0, max: 6}
moves:
  solo:
    about: "A character sings alone and means it."
    examples:
      - "I take a solo."
      - "This one's a solo, everybody sit down."
      - "I'm wrecking my voice on a big solo."
      - "I climb on the sofa and belt out the Whitney, key change and all."
      - "I sing the whole ballad with my back to you, never checking the screen."
      - "Hand me that microphone, I've been saving this number since we were twenty."
      - "I start it as a joke, but by the second verse I'm really singing."
      - "Eyes shut, horribly flat, I give them all six minutes of Purple Rain."
    do:
      - {add: -1, track: voice, of: who}
      - {add: -1, track: unsaid, of: who}
    say: "{who} has the microphone."
  duet:
    about: "A character pulls {other} up to sing with her."
    examples:
      - "I duet with {other}."
      - "Come on, {other}, one last duet."
      - "I've queued up a duet for me and {other}."
      - "You be Kenny, {other}, I'll be Dolly, same as always."
      - "I toss the spare mic into {other}'s lap as our intro starts."
      - "I can't do the high part without you, {other}, get up here."
      - "I drag {other} up by the sleeve and we share the chorus."
      - "When {other} falters on the bridge, I come in underneath with the harmony."
    do:
      - {add: -1, track: unsaid, of: who}
      - {add: -1, track: unsaid, of: other}
    say: "{who} sings with {other}."
  skip:
    about: "A player vetoes a song and the scene that would come with it."
    examples:
      - "Skip."
      - "I'm using my skip on this one."
      - "No, sorry, we're skipping that, I'll take the unsaid."
      - "Two notes in, I grab the remote and jab the cancel button."
      - "Not that song, not tonight, put on whatever's next."
      - "I'm vetoing this scene, I don't want to go back to that summer."
      - "I lean over and delete it from the queue before anyone sees the title."
      - "Oops, my elbow hit the stop button, what a shame, moving on."
    do:
      - {add: 1, track: unsaid, of: who}
    say: "{who} skips the track."
  get_a_round:
    about: "A character orders drinks or food for the booth."
    examples:
      - "I get a round."
      - "My round, what's everybody having?"
      - "I'll get a round in, my voice needs it."
      - "I lift the wall phone and ask for four highballs and some fried chicken."
      - "Put your wallets away, this pitcher is on me."
      - "I come back from the counter with a tray of melon sodas."
      - "Hello, yes, room eight, same again please, and a honey tea."
      - "I press the buzzer and order plum wine for the lot of us."
    do:
      - {add: 2, track: voice, of: who}
    say: "{who} orders for the room."
  say_goodbye:
    about: "A character says her real farewell to {other}."
    examples:
      - "I say goodbye to {other}."
      - "I'd better do my goodbye with {other} while I still can."
      - "This is the proper goodbye, {other}, I'm clearing my unsaid."
      - "I'm not coming to the airport, {other}, so this is it, look after yourself."
      - "In the corridor I hold on to {other} and whisper, thanks for fifteen years."
      - "Go and be brilliant, {other}, I'll miss you every single Friday."
      - "I press my half of the photo strip into {other}'s hand and say, so long."
      - "It won't be the same after tonight, {other}, but I'm glad it was you."
    do:
      - {add: -2, track: unsaid, of: who}
    say: "{who} says goodbye to {other}."
