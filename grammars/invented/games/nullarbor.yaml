title: Nullarbor
about: "A badly planned survey party walks the treeless southern edge of Australia in 1841."
tracks:
  water: {start: 4, min: 0, max: 6}
  miles: {start: 0, min: 0, max: 12}
moves:
  press_on:
    about: "A character forces another march."
    examples:
      - "I press on."
      - "No point sitting here, we press on."
      - "I want two more miles on the sheet, so I'm pressing on."
      - "I tie up my boot with string and keep walking west through the saltbush."
      - "On your feet, gentlemen, we'll march all night while it's cool."
      - "She drags the last packhorse along the clifftop, counting her steps aloud."
      - "Tongue like leather, I fix on the horizon and trudge for another nine hours."
      - "It's as far back as it is forward now, so forward I go."
    do:
      - {add: 2, track: miles, of: who}
      - {add: -1, track: water, of: who}
    say: "{who} walks on."
  dig:
    about: "A character digs for water."
    examples:
      - "I dig."
      - "This hollow looks promising, I'll dig here."
      - "I'm down to one water, so I'm digging."
      - "I scoop out the foot of the dune with a pannikin until the sand turns dark."
      - "He sinks a shaft six feet deep where the Mirning woman pointed."
      - "Pass the spade, those finches wouldn't be here unless there was a soak underneath."
      - "I grub up mallee roots and stand them in the billy to drain."
      - "On my belly, arm in to the shoulder, I claw down toward the damp."
    do:
      - {add: 2, track: water, of: who}
    say: "{who} digs for water."
  lighten_the_load:
    about: "A character abandons something that she has carried this far."
    examples:
      - "I lighten the load."
      - "Time to lighten the load, what's heaviest?"
      - "If I lighten the load I get a mile back, so the tent goes."
      - "I stand the oak writing desk on the plain and walk away from it."
      - "Goodbye, rock specimens, science will have to manage without you."
      - "She empties her pack and leaves the Bible, the horseshoes and the spare rifle."
      - "I hang my dress uniform on a bush for whoever comes next."
      - "Over the cliff goes the theodolite, all forty pounds of it."
    do:
      - {add: 1, track: miles, of: who}
    say: "{who} leaves something behind."
  go_back_for:
    about: "A character turns around to fetch {other}, who has fallen behind."
    examples:
      - "I go back for {other}."
      - "Somebody has to go back for {other}, and I suppose it's me."
      - "It costs me miles, but I'm going back for {other}."
      - "I follow our own tracks east until I find {other} lying under a blanket."
      - "Stay where you are, {other}, I'm turning the horse round and fetching you."
      - "He counts heads, swears, and retraces the whole afternoon looking for {other}."
      - "I take the lantern and return to last night's camp, calling for {other}."
      - "Did you think I'd leave you for the crows, {other}? I've walked back six hours."
    do:
      - {add: -1, track: miles, of: who}
      - {add: 1, track: water, of: other}
    say: "{who} turns back for {other}."
