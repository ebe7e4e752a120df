title: Hangar Four
about: "The night crew has until dawn to mend the giant robots that the pilots keep breaking."
tracks:
  parts: {start: 3, min: 0, max: 8}
  fatigue: {start: 0, min: 0, max: 6}
moves:
  bodge:
    about: "A mechanic makes a repair with the wrong materials."
    examples:
      - "I bodge it."
      - "Tape. Lots of tape."
      - "It's a bodge, but it'll walk."
      - "I cut a shim out of a beer can and hammer it into the hip joint."
      - "The washing machine motor is about the same size, so in it goes."
      - "One part for a quick bodge job on the elbow."
      - "I replace the fuse with a spoon."
      - "The manual says titanium, but the manual isn't here and this plywood is."
      - "Jury-rigging the gyro."
    do:
      - {add: -1, track: parts, of: who}
    say: "{who} makes it work, for now."
  requisition:
    about: "A mechanic asks the stores for supplies."
    examples:
      - "I put in a requisition."
      - "Off to stores for more parts."
      - "I fill out the pink form, in triplicate, for one left hand, large."
      - "Quartermaster, my old friend, tell me you've got actuators."
      - "I'm requisitioning coolant."
      - "I ring the depot and stay on hold until they promise me a gearbox."
      - "Ordering forty metres of cable, urgent."
    do:
      - {add: 2, track: parts, of: who}
      - {add: 1, track: fatigue, of: who}
    say: "{who} tries the stores."
  take_over:
    about: "A mechanic finishes a job so that {other} can rest."
    examples:
      - "I take over from {other}."
      - "Go to bed, {other}."
      - "Give me the wrench, {other}, you've tightened that same bolt three times."
      - "I'll take the fatigue instead of {other}."
      - "I find {other} asleep in the ankle housing and quietly finish the wiring myself."
      - "My turn on the grinder, {other}."
      - "Shove up, {other}, I'm taking over."
      - "I send {other} to the canteen and pick up the welding where it stopped."
      - "I'll do the rest of {other}'s checklist."
      - "You're relieved, {other}, get some air."
    do:
      - {add: 1, track: fatigue, of: who}
      - {add: -2, track: fatigue, of: other}
    say: "{who} relieves {other}."
  grumble:
    about: "A mechanic complains about the pilots."
    examples:
      - "I grumble."
      - "Bloody pilots."
      - "Nine million for a precision hand and he uses it to punch a mountain."
      - "I have a good grumble to shake off some fatigue."
      - "Who eats noodles in a cockpit? Who does that?"
      - "I tell anyone in earshot what I think of the lieutenant's so-called landing."
    do:
      - {add: -1, track: fatigue, of: who}
    say: "{who} feels better for that."
