title: The Treehouse Republic
about: "Children declare their treehouse a country and defend it until the end of the summer holidays."
tracks:
  snacks: {start: 3, min: 0, max: 6}
  fort: {start: 1, min: 0, max: 8}
moves:
  build:
    about: "A child adds something to the treehouse."
    examples:
      - "I build."
      - "I'm building a lookout on the top branch."
      - "Some building this morning, for plus one fort."
      - "I nail the old wardrobe door across the gap in the floor."
      - "With a bucket and the washing line I rig up a lift."
      - "I lash a paddling pool upside down to make the roof."
      - "Pass the hammer, these pallets are going to be our drawbridge."
      - "I screw a length of drainpipe to the trunk for a speaking tube."
    do:
      - {add: 1, track: fort, of: who}
    say: "{who} builds."
  spy:
    about: "A child secretly watches the enemy."
    examples:
      - "I spy."
      - "I'll go and spy on the Mill Road gang."
      - "Spying mission, back in ten minutes."
      - "I crawl through the rhubarb until I can hear what the big kids are planning."
      - "I train Grandpa's binoculars on the man with the clipboard."
      - "From inside the wheelie bin I count how many water pistols they've got."
      - "I sit on the stairs and listen to Mum phoning the tree surgeon."
      - "I follow my brother at a distance, writing down everywhere he goes."
    say: "{who} gathers intelligence."
  let_fly:
    about: "A child throws something at attackers."
    examples:
      - "I let fly."
      - "They're in range, so I let fly."
      - "Letting fly with everything we've got."
      - "I drop a water balloon square on the first head up the ladder."
      - "Eat pine cones, invaders, I yell, throwing with both hands."
      - "I pull the bike tube right back and launch a rotten pear."
      - "I lob a sock full of wet mud over the hedge at them."
      - "Three flour bombs, one after another, straight at their leader's bike."
    say: "{who} opens fire."
  new_rule:
    about: "A child declares a law of the republic."
    examples:
      - "New rule."
      - "New rule, no shoes past the trapdoor."
      - "I'm making a rule about little sisters."
      - "From now on, anybody who says the word school pays one biscuit."
      - "I chalk on the wall that dogs can vote."
      - "It is hereby the law that grown-ups need a passport."
      - "By order of the republic, whoever's highest up is president."
      - "I add to the constitution that crying doesn't count if there's blood."
    say: "{who} makes it law."
  pinky_swear:
    about: "A child makes a binding promise to {other}."
    examples:
      - "I pinky swear with {other}."
      - "Pinky swear, {other}, I mean it."
      - "I make it a proper pinky swear so {other} believes me."
      - "Cross my heart, {other}, I'll never tell anyone you were scared."
      - "I hook little fingers with {other} and promise to write after we move."
      - "I spit on my hand, {other}, I'll be back for you before dark."
      - "Best friends even at big school, {other}, or may my teeth fall out."
      - "I give {other} my solemn word that I won't join the other gang."
    say: "{who} promises {other}."
  go_halves:
    about: "A child shares food with {other}."
    examples:
      - "I go halves with {other}."
      - "Want to go halves on this, {other}?"
      - "One of my snacks goes to {other}."
      - "I snap my lolly down the middle and give {other} the bigger bit."
      - "Have some of my crisps, {other}, they're only slightly sat on."
      - "I count the jelly beans into two piles, one for {other}."
      - "You get first bite of the sandwich, {other}, then me, then you."
      - "I pass {other} the lemonade bottle with exactly half left in it."
    do:
      - {add: -1, track: snacks, of: who}
      - {add: 1, track: snacks, of: other}
    say: "{who} shares with {other}."
  home_for_tea:
    about: "A child is called indoors and leaves the scene."
    examples:
      - "I go home for tea."
      - "That's me home for tea, sorry."
      - "I'll nip home for tea and restock my snacks."
      - "Mum's shouting my whole name, so I slide down the rope and run."
      - "The streetlights are on, I'm dead, see you all tomorrow."
      - "I can smell fish fingers, and I abandon my post."
      - "I pedal off, because Nan puts the plates out at five sharp."
      - "Coming, Dad, I bellow, and trudge up the garden to wash my hands."
    do:
      - {add: 2, track: snacks, of: who}
    say: "{who} is wanted indoors."
