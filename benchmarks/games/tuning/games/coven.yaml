title: Coven of Nether Wold
about: Village witches keep a parish safe while the parish gossips about them.
tracks:
  craft: {start: 4, min: 0, max: 8}
  suspicion: {start: 0, min: 0, max: 6}
moves:
  hex:
    about: "A witch lays ill luck on {other}."
    examples:
      - "I hex {other}."
      - "Oh, {other} is so getting hexed for that."
      - "One craft, little hex on {other}, nothing permanent."
      - "May your butter never come, {other}, and your hens lay only pebbles."
      - "I wind {other}'s hair round the wax doll and reach for a pin."
      - "As {other} passes my gate I spit three times and wish her warts."
      - "I scratch {other}'s name on a slate and sink it in the midden."
      - "Every stair you climb this week, {other}, will have one step more than you expect."
    do:
      - {add: -1, track: craft, of: who}
      - {add: 1, track: suspicion, of: other}
    say: "{who} hexes {other}."
  ward:
    about: "A witch sets a protection on a place."
    examples:
      - "I set a ward."
      - "I'd better ward the dairy before it gets dark."
      - "Spending a craft to get wards up on the whole cottage."
      - "I pour a line of salt along every windowsill in the house."
      - "A horseshoe over the nursery door, and rowan tied with red thread."
      - "Nothing unasked shall cross this step, by iron and by ash."
      - "I walk the sheepfold three times sunwise, chalking each post as I go."
      - "She buries a bottle of bent nails under the hearth to keep it out."
    do:
      - {add: -1, track: craft, of: who}
    say: "{who} wards the place."
  read_the_leaves:
    about: "A witch looks for a sign of what is coming."
    examples:
      - "I read the leaves."
      - "Let's see what the leaves have to say about this bishop."
      - "I've got craft to spare, so I'll do a reading."
      - "I swirl the dregs, tip the cup over, and peer at the shapes."
      - "Drink up, dear, and hand it here, we'll see what Thursday brings."
      - "I drip candle wax into cold water and ask who'll die this winter."
      - "Three cards face up on the breadboard, what's heading for the village?"
      - "She squints into the teapot, hunting for some hint of the child's future."
    do:
      - {add: -1, track: craft, of: who}
    say: "{who} looks ahead."
  gather:
    about: "A witch goes out for herbs and other makings."
    examples:
      - "I gather."
      - "My shelves are bare, so I'm spending the morning gathering."
      - "I need craft back, I'll go and gather along the river."
      - "I'm out before dawn with a basket, cutting yarrow with the dew on."
      - "There's henbane behind the tannery, and I fill my apron with it."
      - "I plug my ears with wool and start digging up the mandrake."
      - "Skirts hitched up, I wade into the pond after frogspawn and leeches."
      - "She goes along the churchyard wall scraping lichen into a jam jar."
    do:
      - {add: 2, track: craft, of: who}
    say: "{who} fills her basket."
  keep_up_appearances:
    about: "A witch does something publicly respectable."
    examples:
      - "I keep up appearances."
      - "Bit of keeping up appearances for me this Sunday."
      - "My suspicion's at five, I need to be seen being normal."
      - "I sit in the front pew and sing louder than anybody."
      - "I enter a perfectly ordinary marrow in the show and make sure it loses."
      - "Witches, Vicar? Goodness, how frightening, do have another slice of seed cake."
      - "I take the broom outside and let the neighbours watch me sweep with it."
      - "She puts on her grey bonnet and volunteers for the church flower rota."
    do:
      - {add: -1, track: suspicion, of: who}
    say: "{who} looks thoroughly respectable."
  vouch:
    about: "A witch speaks up for {other} before the villagers."
    examples:
      - "I vouch for {other}."
      - "Hang on, I'll vouch, {other} can't afford another point."
      - "I'll take some suspicion off {other} by speaking up."
      - "Constable, {other} was at my house all night, carding wool."
      - "I stand up at the meeting and remind them {other} delivered half their babies."
      - "Thirty years I've known {other}, and a more God-fearing woman never drew breath."
      - "I tell the baker's wife that {other}'s toad is strictly for the slugs."
      - "If you want to duck {other}, you'll be calling me a liar first."
    do:
      - {add: -1, track: suspicion, of: other}
      - {add: 1, track: suspicion, of: who}
    say: "{who} vouches for {other}."
  fly:
    about: "A witch takes to the air."
    examples:
      - "I fly."
      - "It's nine miles, forget walking, I'm flying there."
      - "I'll risk the suspicion and fly it."
      - "I grab the besom, take a run down the garden, and kick off."
      - "A dab of ointment on each heel and I'm away up the chimney."
      - "I skim over the steeple with my shawl flapping and the cat clinging on."
      - "Up, you lazy bundle of twigs, we've got to beat that coach."
      - "She steps off the hayloft astride a rake and rises into the clouds."
    do:
      - {add: 1, track: suspicion, of: who}
    say: "{who} takes to the air."
