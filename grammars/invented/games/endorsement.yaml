title: Brought to You By
about: "Street mercenaries stream every job live, and sponsors own the chrome in their bodies."
tracks:
  viewers: {start: 2, min: 0, max: 9}
  soul: {start: 5, min: 0, max: 5}
moves:
  plug:
    about: "A character advertises a sponsor in the middle of the action."
    examples:
      - "I do a plug."
      - "Let me plug my sponsor while we're pinned down."
      - "There goes another soul, it's ad read time."
      - "This car chase is brought to you by Zap Cola, taste the voltage!"
      - "I turn my bleeding arm so the Kenshi logo faces the drone."
      - "Folks, use code RAZOR for ten percent off your first artificial liver."
      - "Between gunshots I tell the audience how well I sleep on my new mattress."
      - "I couldn't have kicked that door without Titan knees, ask your surgeon today."
    do:
      - {add: -1, track: soul, of: who}
      - {add: 1, track: viewers, of: who}
    say: "{who} thanks the sponsor."
  stunt:
    about: "A character does something needlessly dangerous for the camera."
    examples:
      - "I pull a stunt."
      - "Numbers are flat, it's stunt time."
      - "I'm going to show off for the viewers."
      - "I could take the stairs, but I backflip off the billboard instead."
      - "Chat voted blindfold, so I'm doing this sword fight blindfolded."
      - "I stand on the bike's saddle and surf it under the fuel truck."
      - "Somebody clip this, I'm about to catch the grenade in my teeth."
      - "Hanging from the monorail by one finger, I wave at the lens."
    do:
      - {add: 2, track: viewers, of: who}
    say: "{who} plays to the camera."
  shout_out:
    about: "A character sends her audience to {other}."
    examples:
      - "I shout out {other}."
      - "Big shout out to {other}, everybody."
      - "I'll send some of my viewers over to {other}."
      - "If you're not following {other} yet, what are you even doing with your eyes?"
      - "I swing my camera round to {other} and pin the channel link."
      - "Best sniper in the Sprawl, people, go and subscribe to {other} right now."
      - "Signing off, I dump my whole audience into {other}'s stream."
      - "I tell forty thousand strangers that {other} is the real talent on this crew."
    do:
      - {add: -1, track: viewers, of: who}
      - {add: 2, track: viewers, of: other}
    say: "{who} boosts {other}."
  call_out:
    about: "A character starts a public feud with {other}."
    examples:
      - "I call out {other}."
      - "I'm calling you out, {other}, live."
      - "Some beef with {other} should steal me a viewer or two."
      - "Everyone knows {other} uses a stunt double and buys followers."
      - "I post a nine-minute video titled The Truth About {other}."
      - "You ran at the docks, {other}, and I've got the footage."
      - "Staring into the lens, I say {other}'s chrome is knockoff plastic."
      - "I loop {other} falling off that fence on every billboard in the district."
    do:
      - {add: 1, track: viewers, of: who}
      - {add: -1, track: viewers, of: other}
    say: "{who} starts a feud with {other}."
  go_dark:
    about: "A character turns off her feed for a private moment."
    examples:
      - "I go dark."
      - "I'm going dark for this scene."
      - "I'll lose viewers, but I need some soul back."
      - "I hang my jacket over the drone and sit with the dying man."
      - "Sorry, chat, this part isn't for you, stream's over."
      - "I blink three times to kill the feed, and then I ring my mother."
      - "Popping out my camera eye, I leave it in a glass and go walking."
      - "The red light goes off and for once I eat dinner with nobody watching."
    do:
      - {add: -2, track: viewers, of: who}
      - {add: 2, track: soul, of: who}
    say: "{who} is offline."
