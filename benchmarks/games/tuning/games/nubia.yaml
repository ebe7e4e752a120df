title: The Kandake's Bow
about: "Archers of Kush resist a Roman army marching up the Nile."
tracks:
  arrows: {start: 5, min: 0, max: 8}
  glory: {start: 0, min: 0, max: 6}
moves:
  loose:
    about: "A character shoots at the enemy."
    examples:
      - "I loose."
      - "Soon as they're in range, I loose."
      - "Mark off an arrow, I'm loosing at the officer."
      - "I draw to the ear and send one through the gap above his shield."
      - "From the top of the granite she puts a shaft in the standard bearer."
      - "I breathe out, lead the horseman by a length and let the string go."
      - "This one's for Napata, I whisper, and shoot the man at the steering oar."
      - "He kneels in the millet and drops three shots onto the marching column."
    do:
      - {add: -1, track: arrows, of: who}
      - {add: 1, track: glory, of: who}
    say: "{who}'s bowstring sings."
  melt_away:
    about: "A character withdraws into country where the legion cannot follow."
    examples:
      - "I melt away."
      - "That's too many Romans, time to melt away."
      - "No glory in it, but we melt away before they form up."
      - "I back off into the dunes, brushing out my footprints with a palm frond."
      - "By the time their trumpets sound there's nothing on the ridge but goats."
      - "She slides into the reeds and lets the current carry her out of sight."
      - "Leave the fires burning, everyone, we'll be far up the wadi by morning."
      - "I retreat among the cataract rocks, where no man in armour can climb."
    do:
      - {add: -1, track: glory, of: who}
      - {add: 1, track: arrows, of: who}
    say: "The desert hides {who}."
  praise:
    about: "A character recites the deeds of {other}."
    examples:
      - "I praise {other}."
      - "After that shot I have to praise {other}."
      - "Have a glory, {other}, I'm praising you at the feast."
      - "Great queen, it was {other} who held the ford alone from noon to dusk."
      - "I beat the drum and sing how {other} toppled the emperor's statue."
      - "Behold {other}, lion of the south, whose shadow makes centurions weep!"
      - "He tells the young recruits how {other} swam the flood with a broken arm."
      - "I have the mason carve everything {other} did today on the temple wall."
    do:
      - {add: 1, track: glory, of: other}
    say: "{who} makes {other}'s name great."
  offering:
    about: "A character gives something to the lion god."
    examples:
      - "I make an offering."
      - "Before the battle I'd like to do an offering."
      - "I'll trade a glory for an offering at the shrine."
      - "I pour fresh milk over the stone table and ask Apedemak for steady hands."
      - "Lord of lions, take this captured helmet, and walk beside us tomorrow."
      - "She buries the bronze head under the temple steps as the god's share."
      - "I burn my last lump of incense at the foot of the holy mountain."
      - "He leaves his father's thumb ring between the carved paws and bows low."
    do:
      - {add: -1, track: glory, of: who}
      - {add: 2, track: arrows, of: who}
    say: "The god receives {who}'s gift."
  stand_fast:
    about: "The GM calls on a character to test her nerve against the legion."
    examples:
      - "{who}, stand fast."
      - "Give me a stand fast roll, {who}."
      - "Roll to stand fast, and add your glory."
      - "{who}, the shields lock and start toward you. Roll and see whether you stay."
      - "The man beside you just bolted, {who}, so I need a nerve check."
      - "A catapult bolt splits the tree above you. Dice, please, for your courage."
      - "That's cavalry behind you, {who}. Beat a seven or your legs decide for you."
      - "{who}, the javelins are coming down like rain, test to keep your place."
    do:
      - {add: 1, track: glory, of: who}
    say: "{who} faces the legion."
