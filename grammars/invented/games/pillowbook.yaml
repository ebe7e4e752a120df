title: Pillow Book
about: "Ladies of the Heian court wage war with poems, sleeves and silences."
tracks:
  elegance: {start: 3, min: 0, max: 7}
  gossip: {start: 0, min: 0, max: 6}
moves:
  send_a_poem:
    about: "A character sends verses to {other}."
    examples:
      - "I send {other} a poem."
      - "This calls for a poem, and it's going to {other}."
      - "I'll risk the gossip and send a poem over to {other}."
      - "I tie five lines about wet sleeves to a plum branch for {other}."
      - "The dew is gone by morning, {other}, yet it stayed longer than you did."
      - "Her page runs to {other} with a verse on pale green paper, faintly scented."
      - "I brush something about wild geese on a fan and leave it for {other}."
      - "For {other} I write: the moon crossed my empty veranda, and did not ask for me."
    do:
      - {add: 1, track: elegance, of: who}
      - {add: 1, track: gossip, of: other}
    say: "{who}'s verses reach {other}."
  snub:
    about: "A character pointedly ignores or excludes {other}."
    examples:
      - "I snub {other}."
      - "After that remark, {other} is getting snubbed."
      - "Lose an elegance, {other}, that was a snub."
      - "I have my blind lowered just as {other} begins to speak."
      - "She returns {other}'s letter with the knot still tied."
      - "Oh, {other}, were you here all along? I took you for a screen."
      - "I invite every lady in the wing to view the snow, except {other}."
      - "My ox carriage rolls past {other} at the festival without the slightest pause."
    do:
      - {add: -1, track: elegance, of: other}
    say: "{who} does not see {other}."
  peek:
    about: "A character spies through a screen or a fence."
    examples:
      - "I peek."
      - "Just a quick peek at who's visiting her."
      - "It might cause gossip, but I'm peeking."
      - "I put my eye to the tear in the paper door and hold my breath."
      - "She parts the curtain with one finger to see whose shoes those are."
      - "From behind the brushwood fence I watch the new consort comb her hair."
      - "I blow out my lamp so I can look into their room unseen."
      - "Move over, there's a crack in this shutter and I want to see his face."
    do:
      - {add: 1, track: gossip, of: who}
    say: "{who} catches a glimpse."
  make_a_list:
    about: "A player pauses the scene to recite a list from her notebook."
    examples:
      - "I make a list."
      - "Pause there, I feel a list coming on."
      - "I'll do a list for the elegance point."
      - "Hateful things: a mosquito, a squeaking carriage, a lover who can't find his hat."
      - "Things that quicken the heart: sparrows, clean hair, a knock late at night."
      - "In my notebook I set down everything that is near and yet distant."
      - "She takes up her brush and numbers the most embarrassing things about this evening."
      - "Under the heading of dreary things I put cold braziers, rain, and the minister."
    do:
      - {add: 1, track: elegance, of: who}
    say: "{who} adds a page to her book."
  retreat:
    about: "A character leaves the court until the talk dies down."
    examples:
      - "I go on retreat."
      - "Gossip's at five, so it's a retreat for me."
      - "I think a short retreat would be wise."
      - "I set off for Ishiyama temple to copy sutras for twenty days."
      - "Tell Her Majesty that an unlucky direction keeps me at my father's house."
      - "She discovers a convenient cough and removes to the hills at Uji."
      - "I leave the palace before dawn in a plain carriage, giving no date of return."
      - "The world is a fleeting dream, and I shall be at the nunnery till autumn."
    do:
      - {add: -2, track: gossip, of: who}
      - {add: -1, track: elegance, of: who}
    say: "{who}'s room stands empty."
