title: Dead Link
about: "Netrunners search abandoned corners of the old net for the uploaded minds of missing people."
tracks:
  trace: {start: 0, min: 0, max: 6}
  self: {start: 5, min: 0, max: 5}
moves:
  jack_in:
    about: "A character connects her mind to the net."
    examples:
      - "I jack in."
      - "Watch the door, I'm jacking in right here."
      - "Is there a port? Great, then I'll jack in and take the trace."
      - "I lie back in the ice bath and thumb the cable into my neck."
      - "The noodle shop dissolves into green static as my deck takes hold."
      - "Going under in three, two, one, keep an eye on my body."
      - "I clip onto the payphone line and let my eyes roll back."
      - "Trodes on, mouthguard in, and I drop headfirst into the dead mall's server."
    do:
      - {add: 1, track: trace, of: who}
    say: "{who} is in the net."
  ping:
    about: "A character sends a signal to learn what is out there."
    examples:
      - "I ping."
      - "Let me ping this place and see who's home."
      - "One quick ping, it's only a point of trace."
      - "I toss a packet down the dark corridor and count the echoes."
      - "Hello, is anybody still running in here? Flicker once if you hear me."
      - "I broadcast the missing girl's ringtone across the archive and wait for an answer."
      - "My sonar routine ripples outward, lighting up anything that still draws power."
      - "I knock on each of the old chatrooms in turn, listening for a reply."
    do:
      - {add: 1, track: trace, of: who}
    say: "{who} sends a ping."
  pull_the_plug:
    about: "A character forcibly disconnects {other}."
    examples:
      - "I pull the plug on {other}."
      - "Sorry, {other}, I'm pulling the plug."
      - "With {other}'s trace that high I have to pull the plug."
      - "I wrap the cord round my fist and rip it out of {other}'s skull."
      - "Your nose is bleeding, {other}, you're coming out whether you like it or not."
      - "I throw the apartment's main breaker and {other} wakes up screaming."
      - "No time for a clean logout, I put a boot through {other}'s modem."
      - "With the kitchen scissors I snip the fibre running to {other}'s chair."
    do:
      - {add: -3, track: trace, of: other}
      - {add: -1, track: self, of: other}
    say: "{who} disconnects {other}."
  remind:
    about: "A character tells {other} who she is in the real world."
    examples:
      - "I remind {other}."
      - "I'm going to remind {other} who she is."
      - "Let me get {other} a point of self back with a memory."
      - "You grew up over a laundromat, {other}, and you can't stand coriander."
      - "I hold up the photo of {other} at the seawall, sunburnt and laughing."
      - "Those aren't your memories, {other}, you have one brother and he's called Teo."
      - "I hum the song {other} always murders at karaoke until something clicks."
      - "Over the headset I recite {other}'s name, birthday and street, again and again."
    do:
      - {add: 1, track: self, of: other}
    say: "{who} brings {other} back to herself."
  static_check:
    about: "The GM has a player roll to keep her mind in one piece."
    examples:
      - "{who}, make a static check."
      - "Ooh, that'll be a static check from you, {who}."
      - "Give me a roll against your Self."
      - "The ghost's childhood pours into your head, {who}, roll to stay you."
      - "{who}, you've been under for six hours, let's see the dice."
      - "You can't remember which of those voices is yours, so roll for me."
      - "Black ice closes over you, {who}, two dice to hold your mind together."
      - "As your avatar starts to fray, {who}, I need you to beat a seven."
    do:
      - {add: -1, track: self, of: who}
    say: "{who} rolls against the static."
