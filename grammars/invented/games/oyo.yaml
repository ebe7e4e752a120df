title: The Empty Calabash
about: "Chiefs and palace officers of eighteenth-century Oyo weigh how long their king should reign."
tracks:
  cowries: {start: 4, min: 0, max: 8}
  authority: {start: 3, min: 0, max: 6}
moves:
  consult:
    about: "A character asks the Ifa diviner for guidance."
    examples:
      - "I consult."
      - "I want to consult Ifa before the council sits."
      - "One cowrie off, I'm consulting about this marriage."
      - "I whisper my question to a coin and set it on the diviner's tray."
      - "Father of secrets, cast your chain and tell me whether this war will prosper."
      - "She watches the sixteen palm nuts pass from hand to hand and waits for her verse."
      - "At first light I bring the old priest a hen and ask who wishes me harm."
      - "He has the marks read in the dust twice, hoping for a better answer."
    do:
      - {add: -1, track: cowries, of: who}
      - {add: 1, track: authority, of: who}
    say: "The signs are read for {who}."
  proverb:
    about: "A character rebukes {other} by way of an old saying."
    examples:
      - "I have a proverb for {other}."
      - "Oh, {other} is getting a proverb for that."
      - "I'll knock {other}'s authority down with a proverb."
      - "The river that forgets its source dries up, {other}, as the elders say."
      - "I remark to {other} that however tall the okra grows, the farmer can bend it."
      - "They tell us, {other}, that a chick who follows the hawk doesn't come home."
      - "Looking straight at {other}, she quotes her grandmother about borrowed trousers never fitting."
      - "One who throws ashes, {other}, finds that the wind brings them back."
    do:
      - {add: -1, track: authority, of: other}
    say: "Everyone knows that {who} means {other}."
  ride_out:
    about: "A character leads cavalry to enforce tribute."
    examples:
      - "I ride out."
      - "It's the dry season, so I'm riding out."
      - "Dahomey's late with the cowries? Then I ride out."
      - "I take three hundred lancers south to remind the coast what it owes."
      - "Saddle every horse in my compound, that town will pay before the rains."
      - "He draws up his mounted archers outside their wall and waits for the baskets."
      - "In my quilted armour I lead the column across the grassland to collect."
      - "We gallop into their market at noon and name this year's tribute."
    do:
      - {add: 2, track: cowries, of: who}
    say: "Dust rises behind {who}'s horses."
  prostrate:
    about: "A character humbles herself before the king."
    examples:
      - "I prostrate."
      - "He's angry, so I prostrate, quickly."
      - "I'll prostrate myself and try to get some authority back."
      - "I stretch full length before the throne and put dust on my head."
      - "Kabiyesi, owner of the palace, your servant is not fit to lift his eyes."
      - "She sinks to her knees and elbows before the beaded veil."
      - "Cap off, robe round my waist, I lie flat at the Alaafin's feet."
      - "He touches each cheek to the courtyard floor and wishes the crown long life."
    do:
      - {add: 1, track: authority, of: who}
    say: "{who} lies low before the king."
  send_the_calabash:
    about: "A character declares that the king has been rejected."
    examples:
      - "I send the calabash."
      - "He's had his chances, I'm sending the calabash."
      - "Three authority, right? I send the calabash tonight."
      - "The gods reject you, the people reject you, the earth rejects you."
      - "I set the covered gourd before the throne and let him lift the lid."
      - "Her messenger walks to the palace carrying parrot's eggs, and everyone knows the meaning."
      - "The seven have met, my king, and we find that your reign is finished."
      - "I rise in council and pronounce that the Alaafin must give up the crown."
    do:
      - {add: -3, track: authority, of: who}
    say: "{who} ends a reign."
