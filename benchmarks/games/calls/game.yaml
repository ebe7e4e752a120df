title: "The GM's calls"
about: "The GM of a D&D 5e game calls on the players to roll."
moves:
  check:
    about: "The GM calls on a player or the party to roll an ability or skill check."
    examples:
      - "Make a check."
      - "{who}, make a perception check."
      - "Go ahead and roll an investigation check for me."
      - "If you're all sneaking in, I need stealth checks from everybody."
      - "Give me an athletics roll, {who}, to see if you get over the wall."
      - "She looks doubtful. Roll persuasion, with advantage."
      - "Sure, that'll be arcana or history, your choice."
      - "Okay, {who}, you put your shoulder to the door. Make a straight strength check."
    say: "The GM calls for a check."
  saving_throw:
    about: "The GM calls on a player or the party to roll a saving throw."
    examples:
      - "Make a saving throw."
      - "{who}, make a wisdom saving throw."
      - "I need everyone within twenty feet to make a dexterity saving throw."
      - "Give me a con save, {who}."
      - "The floor drops away under you. Dex save, please."
      - "You feel something pushing into your mind. Go ahead and roll a charisma saving throw."
      - "That's the end of your turn, {who}, so roll your save again to shake it off."
      - "You took damage, so roll a constitution save to keep concentration."
    say: "The GM calls for a saving throw."
  initiative:
    about: "The GM calls on a player or the party to roll initiative as a fight begins."
    examples:
      - "Roll initiative."
      - "I need everybody to roll for initiative."
      - "{who}, go ahead and roll initiative."
      - "The bandits draw their swords and charge. Let's roll some initiative!"
      - "Okay, we're in combat. Initiative, please, everyone."
      - "You're joining the fight now, {who}, so give me an initiative roll."
      - "Before you can do that, I'm going to have you all roll initiative."
      - "Get your dice out and let's see who goes first."
    say: "The GM calls for initiative."
