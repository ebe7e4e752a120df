title: Oregon or Bust
about: "Emigrant families take their wagons from Missouri to the Willamette before the snow."
tracks:
  stores: {start: 5, min: 0, max: 8}
  health: {start: 4, min: 0, max: 5}
  hope: {start: 3, min: 0, max: 6}
moves:
  ford:
    about: "A character takes her wagon across a river."
    examples:
      - "I ford."
      - "Five dollars for the ferry? No, we'll ford it."
      - "I might lose stores, but I'm fording here."
      - "I whip the oxen down the bank and into the Platte, water over the axles."
      - "We caulk the wagon bed with tar and float it to the far side."
      - "Hold the baby high, Martha, we're going straight through the current."
      - "She wades in chest deep, leading the team by the horns from sandbar to sandbar."
      - "I rope the wheels to a cottonwood upstream and ease us across the flood."
    do:
      - {add: -1, track: stores, of: who}
      - {add: 1, track: hope, of: who}
    say: "{who} takes to the river."
  hunt:
    about: "A character goes after game."
    examples:
      - "I hunt."
      - "I'll spend the morning hunting, we're sick of beans."
      - "Stores are at two, so I'd better hunt."
      - "I crawl downwind of the antelope with Pa's long rifle across my elbows."
      - "He rides out after the buffalo and comes back with the hump and tongue."
      - "Get the pot boiling, I saw sage hens back there and I've got two shots."
      - "I lie by the creek at dusk, waiting for a deer to come and drink."
      - "The boy and I set snares for jackrabbits all round the camp."
    do:
      - {add: 2, track: stores, of: who}
    say: "{who} goes out for meat."
  mend:
    about: "A character repairs her wagon or gear."
    examples:
      - "I mend."
      - "Give me till noon and I'll mend the axle."
      - "I use up one stores on mending."
      - "I bind the cracked spoke with wet rawhide and let the sun shrink it."
      - "She saws up the dining table to make a new wagon tongue."
      - "Jack it up higher, I can get this iron tyre back on with a few wedges."
      - "I stitch my wedding quilt over the holes the hail tore in the canvas."
      - "He whittles a fresh linchpin and packs the hub with bacon grease."
    do:
      - {add: -1, track: stores, of: who}
    say: "{who} gets it rolling again."
  nurse:
    about: "A character tends {other} through sickness."
    examples:
      - "I nurse {other}."
      - "I'll ride in back and nurse {other} today."
      - "{other} is on one health, so I'm nursing them."
      - "I spoon broth into {other} every hour and change the wet cloth."
      - "Swallow this, {other}, it's camphor and laudanum and it'll stop the cramps."
      - "She sits up three nights with {other} until the fever breaks."
      - "I put a mustard plaster on {other} and pile on every blanket we own."
      - "Lie back, {other}, I'm going to wash that foot and draw the poison out."
    do:
      - {add: 1, track: health, of: other}
    say: "{who} tends {other}."
  comfort:
    about: "A character consoles {other} in grief or despair."
    examples:
      - "I comfort {other}."
      - "I'd like to go over and comfort {other}."
      - "Take a hope, {other}, this is me comforting you."
      - "I sit on the wagon step and hold {other} until the crying stops."
      - "It wasn't your fault, {other}, nobody could have held those horses."
      - "He tells {other} about the apple orchard they'll have this time next year."
      - "I walk beside {other} all afternoon, saying nothing, just holding hands."
      - "She's in a pretty spot, {other}, with flowers, and she isn't hurting any more."
    do:
      - {add: 1, track: hope, of: other}
    say: "{who} stays close to {other}."
  double_up:
    about: "A character lends her oxen to pull the wagon of {other}."
    examples:
      - "I double up with {other}."
      - "That hill's too steep, {other}, let's double up."
      - "I'll pay the stores so {other} and I can double up."
      - "I unhitch my four oxen and chain them in front of {other}'s team."
      - "You'll never clear that mud alone, {other}, take Buck and Bright for the pull."
      - "She leaves her own wagon at the bottom and hauls {other} up first."
      - "With my mules added to the traces, we drag {other} out of the sand."
      - "Back your rig up, {other}, I'm yoking my beasts alongside yours."
    do:
      - {add: -1, track: stores, of: who}
      - {add: 1, track: hope, of: other}
    say: "{who}'s team pulls for {other}."
  say_a_few_words:
    about: "A character speaks over a grave beside the trail."
    examples:
      - "I say a few words."
      - "There's no preacher, so I'll say a few words over him."
      - "Before we roll, let me say a few words for her."
      - "Lord, this was Eli Tanner, who never complained, and we'd thank you to take him."
      - "I take off my hat by the cairn and recite what I remember of the psalm."
      - "She was six years old and she liked the prairie dogs. Amen."
      - "He stands at the fresh mound and tells everyone how kind the old man was."
      - "Ashes to ashes, brother, I'm sorry we can't stay longer with you."
    do:
      - {add: 1, track: hope, of: who}
    say: "Heads bow while {who} speaks."
  dear_diary:
    about: "A player skips ahead by narrating a journal entry."
    examples:
      - "Dear diary."
      - "Can I do a dear diary and skip us to the fort?"
      - "I'll spend a hope on a diary entry to cover this stretch."
      - "June ninth, eighteen miles, poor grass, passed four graves and a piano."
      - "My journal for the next fortnight just says dust, dust, and more dust."
      - "Let's jump ahead, I'll read you what she wrote about crossing Wyoming."
      - "July fourth, reached Independence Rock, carved our names, all in tolerable health."
      - "The next page is water-stained and dated three weeks later, at the Snake River."
    do:
      - {add: -1, track: hope, of: who}
    say: "{who} turns the page."
  cholera_check:
    about: "The GM calls on a character to resist disease."
    examples:
      - "{who}, make a cholera check."
      - "You drank from that? Cholera check."
      - "Roll your health for me, {who}."
      - "{who}, you wake at two with your stomach in knots, so pick up the dice."
      - "That well was right beside the old latrines, {who}. Let's see if you catch it."
      - "After handling the dead man's bedding, you'll need to roll against sickness."
      - "Half the camp is down with it, {who}, and you need a four to stay upright."
      - "{who}, the coffee never really boiled this morning. Test your constitution."
    do:
      - {add: -1, track: health, of: who}
    say: "Sickness comes looking for {who}."
