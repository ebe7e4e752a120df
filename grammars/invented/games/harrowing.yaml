title: The Harrowing
about: "Seasonal pickers on a remote cider farm learn what the village owes its orchard."
tracks:
  welcome: {start: 2, min: 0, max: 6}
  nerve: {start: 4, min: 0, max: 6}
moves:
  join_in:
    about: "A character takes part in a village custom that she does not understand."
    examples:
      - "I join in."
      - "Oh, go on then, I'll join in with the creepy clapping."
      - "I could use some Welcome, so I'm joining in."
      - "When the wooden bowl comes round, I drink from it like everybody else."
      - "I let the children tie the straw mask over my face."
      - "Is there room for one more in the dance? You'll have to teach me the steps."
      - "I prick my thumb and smear the gatepost, same as the farmer did."
      - "I don't know the words, but I'm kneeling in the furrow and humming along."
    do:
      - {add: 1, track: welcome, of: who}
    say: "{who} keeps the custom."
  trespass:
    about: "A character goes where the villagers have told her not to go."
    examples:
      - "I trespass."
      - "Time for a spot of trespassing in the top field."
      - "Yeah, I'll trespass, I don't care what it does to my Welcome."
      - "While they're all at chapel, I climb the gate with the crows nailed to it."
      - "She said never the cider cellar, so down the cellar steps I go."
      - "I duck under the red string and walk in among the oldest trees."
      - "There's a loose board behind the elders' barn, and I squeeze through sideways."
      - "After curfew I wade across to the island that outsiders aren't allowed on."
    do:
      - {add: -1, track: welcome, of: who}
      - {add: -1, track: nerve, of: who}
    say: "{who} crosses onto forbidden ground."
  warn:
    about: "A character tells {other} about a danger that is closing in."
    examples:
      - "I warn {other}."
      - "Somebody has to warn {other}, so I do it over the washing-up."
      - "I'm giving {other} a warning about that crown."
      - "{other}, don't eat the cake, whoever finds the bean never goes home."
      - "I grab {other} by the sleeve and whisper that they've been measuring her bed."
      - "Bolt your door tonight, {other}, and don't answer even if it sounds like me."
      - "I leave a note in {other}'s boot saying the farmer's sons are coming at dawn."
      - "Listen, {other}, last year's girl wore that same ribbon, and I've just found her shoes."
    do:
      - {add: 1, track: nerve, of: other}
    say: "{who} warns {other}."
  offer_up:
    about: "A character steers the village's attention onto {other} to save herself."
    examples:
      - "I offer up {other}."
      - "Sorry, {other}, I'm offering you up."
      - "If I offer {other} up I get their Welcome, right? Doing it."
      - "I mention to the vicar that {other} has no family who'd come looking."
      - "You don't want me, I'm sickly, take {other}, look how strong those arms are."
      - "Before the drawing I slip the black pebble into {other}'s coat."
      - "I rub the chalk mark off my door and draw it on {other}'s."
      - "When the old women ask who broke the bough, I just point at {other}."
    do:
      - {add: 1, track: welcome, of: who}
      - {add: -1, track: welcome, of: other}
    say: "{who} gives them {other}."
  phone_home:
    about: "A character reaches for someone in the outside world."
    examples:
      - "I phone home."
      - "My Nerve's shot, I'm going to phone home."
      - "Can I get a quick scene phoning home? I'm off up the hill."
      - "Standing on the water tank I get one bar, and I ring my sister."
      - "Mum, it's me, no, nothing's wrong, I only wanted to hear your voice."
      - "I feed my last coins into the call box and dial our old flat."
      - "Hi Dad, it's the machine again, just tell me how the dog is sometime."
      - "I borrow the pub landline and let my boyfriend ramble about football for ten minutes."
    do:
      - {add: 2, track: nerve, of: who}
      - {add: -1, track: welcome, of: who}
    say: "{who} hears a voice from home."
