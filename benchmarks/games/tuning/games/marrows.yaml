title: Plot Nineteen
about: "Widowers who never talk about feelings keep neighbouring allotments for a year. There is no GM."
tracks:
  crop: {start: 1, min: 0, max: 8}
  loneliness: {start: 4, min: 0, max: 6}
moves:
  potter:
    about: "A character tends his plot."
    examples:
      - "I potter."
      - "Just pottering about this morning."
      - "I'll have a potter and bring the crop on."
      - "I go along the onions with the hoe, taking my time."
      - "I tie in the runner beans with strips of old pyjama."
      - "Two cans of water for the tomatoes, and I pinch out the side shoots."
      - "On my kneeler, I thin the carrots until the church clock strikes."
      - "I turn the compost and pick the slugs off the lettuces."
    do:
      - {add: 1, track: crop, of: who}
    say: "{who} sees to his plot."
  grumble:
    about: "A character complains about something small in place of something large."
    examples:
      - "I grumble."
      - "I have a good grumble about the committee."
      - "Grumbling's all I've got, put my loneliness up."
      - "Blasted pigeons, there's no point planting anything, I don't know why I bother."
      - "It's our anniversary, so I go on and on about the price of twine."
      - "They don't sell loaves for one, do they, half of it goes green."
      - "I mutter for ten minutes about whoever left the hose in a knot."
      - "Call this a summer? My knees have never known anything like it."
    do:
      - {add: 1, track: loneliness, of: who}
    say: "{who} finds fault."
  spare_some:
    about: "A character gives {other} produce and pretends that it is nothing."
    examples:
      - "I spare {other} some."
      - "I can spare you a few leeks, {other}."
      - "One of my crop goes to {other}, I've plenty spare."
      - "You'd be doing me a favour, {other}, these courgettes will only rot."
      - "I hang a bag of new potatoes on {other}'s shed door and say nothing."
      - "Rhubarb, {other}, take it, I can't make the crumble like she did anyway."
      - "My best strawberries turn up in {other}'s bicycle basket, wrapped in newspaper."
      - "I pass a cabbage over the fence to {other} without looking up."
    do:
      - {add: -1, track: crop, of: who}
      - {add: -1, track: loneliness, of: other}
    say: "{who} happens to have extra for {other}."
  sit_with:
    about: "A character keeps {other} company without saying much."
    examples:
      - "I sit with {other}."
      - "I'll go and sit with {other} a while."
      - "A bit of sitting with {other}, for the loneliness."
      - "I unfold a second deckchair beside {other} and unscrew the flask."
      - "Shove along, {other}, you needn't talk, I've brought the cricket on the radio."
      - "I upturn a bucket next to {other} and we watch the bonfire burn down."
      - "It's raining, so I join {other} in the shed and we listen to the roof."
      - "I'm in no hurry to get back, {other}, I'll stop here till you're ready."
    do:
      - {add: -1, track: loneliness, of: who}
      - {add: -1, track: loneliness, of: other}
    say: "{who} sits with {other}."
  say_her_name:
    about: "A character finally talks about his wife."
    examples:
      - "I say her name."
      - "I think he's ready, I'm going to say her name."
      - "First time all year, I actually say her name out loud."
      - "Jean put those dahlias in, the spring before she took ill."
      - "I still lay two places, you know, one for me and one for Margaret."
      - "Staring hard at the spade, I tell them how I met my Doreen."
      - "Anjali would have laughed herself sick at the size of that marrow."
      - "I take off my cap and say I miss Pat, and mornings are the worst."
    do:
      - {add: -2, track: loneliness, of: who}
    say: "{who} speaks of her."
