title: The Red Flag Fleet
about: "Junk captains serve the pirate widow who rules the South China coast in 1809."
tracks:
  taels: {start: 3, min: 0, max: 9}
  junks: {start: 3, min: 0, max: 8}
moves:
  sell_protection:
    about: "A character charges a ship or a village for safe passage."
    examples:
      - "I sell protection."
      - "The salt fleet's due, so I'll sell them some protection."
      - "Easy taels, I go round the villages selling protection."
      - "Fifty dollars a hull, captain, and this stamped paper keeps you afloat all year."
      - "I take tea with the headman and mention how easily thatch burns."
      - "She sets up a table on the quay and issues passes to the fishermen."
      - "Such dangerous waters, sir, and for a small fee we'll be your friends in them."
      - "My purser rows across with the abacus to collect their quarterly safety money."
    do:
      - {add: 2, track: taels, of: who}
    say: "They pay {who} to be left alone."
  run_the_blockade:
    about: "A character sails through the enemy's line."
    examples:
      - "I run the blockade."
      - "Wind's shifted, I'm running the blockade tonight."
      - "I might lose a junk, but let's run the blockade."
      - "I spread every mat sail and steer for the gap between the Portuguese brigs."
      - "Lanterns out, oars muffled, we're slipping right under the admiral's stern."
      - "She follows the drifting fireships out of the bay, hidden in their smoke."
      - "We scrape over the shoal at high tide, straight through their anchored line."
      - "Beat the gongs and hold your course, we're breaking out or sinking!"
    do:
      - {add: -1, track: junks, of: who}
      - {add: 1, track: taels, of: who}
    say: "{who} makes for open water."
  cite_the_code:
    about: "A character holds {other} to the fleet's laws."
    examples:
      - "I cite the code at {other}."
      - "Hate to cite the code, {other}, but you know the rule."
      - "That's a fine of two taels, {other}, I'm citing the code."
      - "Eight parts in ten go to the common fund, {other}, and you paid five."
      - "I tap the rules nailed to the mast and ask {other} who gave permission to land."
      - "He reminds {other} what the Widow's law says about harming captives."
      - "We pay villagers for their rice, {other}. Article three, and the penalty is your ears."
      - "Before all the captains I read out the regulation that {other} has just broken."
    do:
      - {add: -2, track: taels, of: other}
    say: "{who} holds {other} to the law."
  take_in_tow:
    about: "A character rescues the crippled ship of {other}."
    examples:
      - "I take {other} in tow."
      - "Need a tow, {other}? I'm coming about."
      - "I'll take {other} in tow so they don't lose the junk."
      - "I heave a bamboo cable across and pull {other} off the mudbank."
      - "Make this fast to your bow, {other}, and I'll get you to Lantau."
      - "Her sampans put lines on {other}'s dismasted ship and row for shelter."
      - "I lash {other}'s leaking hull alongside mine and sail for both of us."
      - "Forget the rudder, {other}, catch my rope and I'll haul you out of range."
    do:
      - {add: -1, track: taels, of: who}
      - {add: 1, track: junks, of: other}
    say: "{who} brings {other} home."
  flashback:
    about: "A player reveals a preparation that she made earlier."
    examples:
      - "Flashback."
      - "Hang on, I've got a flashback for this."
      - "I'll pay a tael for a flashback to Macau."
      - "What they don't know is that I bought their pilot three weeks ago."
      - "Cut to last night, when my divers were boring holes in that flagship."
      - "Luckily, back at New Year, I hid six cannon on this very island."
      - "Go back a month, and you see me placing my niece in the governor's kitchen."
      - "It turns out I'd already swapped their gunpowder for sand before they sailed."
    do:
      - {add: -1, track: taels, of: who}
    say: "{who} saw this coming."
