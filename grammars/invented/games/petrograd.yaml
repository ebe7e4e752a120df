title: Petrograd, February
about: "Mill workers and students live through the week in which the Tsar falls."
tracks:
  bread: {start: 2, min: 0, max: 5}
  fervour: {start: 2, min: 0, max: 6}
moves:
  queue:
    about: "A character waits in line for food."
    examples:
      - "I queue."
      - "No bread left, so I'm queueing."
      - "Someone has to queue, I'll go."
      - "I'm outside the bakery at three in the morning with newspaper in my boots."
      - "Who's last, grandmother? Then I'm behind you, and I'm not budging."
      - "She stands five hours in the frost with a number chalked on her sleeve."
      - "I shuffle round the block with everyone else, clutching my empty string bag."
      - "He joins the line on Liteiny because somebody heard there might be flour."
    do:
      - {add: 1, track: bread, of: who}
      - {add: 1, track: fervour, of: who}
    say: "{who} waits in the cold."
  walk_out:
    about: "A character stops work and brings others out with her."
    examples:
      - "I walk out."
      - "That's it, the whole shift's walking out."
      - "I'll lose a bread in wages, but I walk out."
      - "I throw the belt off my loom and shout for the girls to get their coats."
      - "Tools down, brothers! Not one more shell leaves this shop!"
      - "She hangs on the factory whistle until every lathe has stopped."
      - "I leave my tram in the middle of the bridge and pocket the handle."
      - "Tell the foreman he can stoke it himself, we're on strike as of now."
    do:
      - {add: -1, track: bread, of: who}
      - {add: 2, track: fervour, of: who}
    say: "{who} stops the machines."
  fraternise:
    about: "A character appeals to the troops to join the crowd."
    examples:
      - "I fraternise."
      - "Let me try fraternising with the Cossacks."
      - "I'll spend fervour and fraternise before the officer comes back."
      - "I push the bayonet gently aside and ask the boy which village he's from."
      - "Soldiers, your own mothers are hungry too! Will you really fire on us?"
      - "She walks up to the horseman alone and hands him a red ribbon."
      - "I pass cigarettes through the barracks railings and tell them the Volynsky have already turned."
      - "Come over to us, lads, and bring the rifles, you're peasants same as we are."
    do:
      - {add: -1, track: fervour, of: who}
    say: "The soldiers listen to {who}."
  point_of_order:
    about: "A character interrupts {other} with procedure."
    examples:
      - "Point of order, {other}."
      - "I raise a point of order against {other}."
      - "Before {other} gains any more fervour, point of order."
      - "Comrade {other} has no mandate from any factory and cannot address this meeting."
      - "I bang my glass and object that {other}'s motion isn't on the agenda."
      - "Your five minutes ended an hour ago, {other}, and I move that you sit down."
      - "He cuts {other} off to demand a count of whether we have a quorum."
      - "The amendment must be voted first, {other}, read the standing rules."
    do:
      - {add: -1, track: fervour, of: other}
    say: "{who} has {other} ruled out of order."
  put_up:
    about: "A character shelters {other} from the police."
    examples:
      - "I put {other} up."
      - "You can't go home, {other}, I'll put you up."
      - "It costs me a bread to put {other} up for the night."
      - "I make {other} a bed behind the stove and tell the porter it's my cousin."
      - "In here, {other}, quick, they never search the laundry loft."
      - "She gives {other} the key to her aunt's empty flat on Vasilievsky."
      - "I roll {other} under my mattress just as the gendarmes reach our landing."
      - "Stay with us till it blows over, {other}, only keep away from the window."
    do:
      - {add: -1, track: bread, of: who}
      - {add: 1, track: bread, of: other}
    say: "{other} is safe under {who}'s roof."
