title: Roses
about: Twelve adults in a rented villa compete on television to marry a regional airline pilot.
tracks:
  spark: {start: 2, min: 0, max: 8}
  airtime: {start: 3, min: 0, max: 8}
moves:
  steal:
    about: "A contestant interrupts the date of {other} and takes the pilot away."
    examples:
      - "I steal him from {other}."
      - "Sorry, {other}, can I steal him for a sec?"
      - "{other} has had ten whole minutes, I'm going in for the steal."
      - "I appear beside {other}'s daybed with two glasses and lead him off by the tie."
      - "You don't mind, do you, {other}? I've got something to show him by the fountain."
      - "Just as {other} leans in, I climb into the hot tub between them."
      - "I tap {other} on the shoulder in the middle of the slow dance and cut in."
      - "I honk the golf cart until he leaves {other}'s picnic and gets in with me."
    do:
      - {add: 1, track: spark, of: who}
      - {add: -1, track: spark, of: other}
    say: "{who} steals him from {other}."
  open_up:
    about: "A contestant shares something personal with the pilot."
    examples:
      - "I open up."
      - "I think tonight's the night I finally open up to him."
      - "Opening up over dinner, that should be worth some spark."
      - "I've never told anybody this, Brandon, but I was left at the altar. Twice."
      - "Over the untouched salmon I tell him all about my parents' divorce."
      - "It scares me to say it, but I'm starting to fall for you."
      - "I show him the photo of my old dog and let my voice crack."
      - "People see the confident dental hygienist, Brandon, but inside I'm really very lonely."
    do:
      - {add: 2, track: spark, of: who}
    say: "{who} opens up."
  wrong_reasons:
    about: "A contestant accuses {other} of not being there for love."
    examples:
      - "I say {other} is here for the wrong reasons."
      - "Playing wrong reasons on {other}."
      - "Somebody in this villa is here for the wrong reasons, and it's {other}."
      - "I hate being the one to tell you, Brandon, but {other} has a boyfriend in Tampa."
      - "Admit it, {other}, you only came on this show to sell protein powder."
      - "At the cocktail party I announce that {other} has already signed with an agent."
      - "You don't love him, {other}, you can't even tell me his last name."
      - "I warn him that {other} is a completely different person when the cameras leave."
    do:
      - {add: -2, track: spark, of: other}
      - {add: 1, track: airtime, of: who}
    say: "{who} questions why {other} is here."
  confessional:
    about: "A contestant talks alone to the camera."
    examples:
      - "Confessional."
      - "Cut to me in the confessional."
      - "I want some airtime, put me in the booth."
      - "Straight down the lens: I did not come here to make friends."
      - "Smash cut to me among forty candles, telling the viewers what I really thought."
      - "I sit on the little stool with my name and age underneath and vent."
      - "Later, alone with the camera, I say that was the worst helicopter of my life."
      - "America, between you and me, I have no idea which twin is which."
    do:
      - {add: 1, track: airtime, of: who}
    say: "{who} talks to the camera."
  villain_edit:
    about: "The GM, as the producers, cuts the footage to make {who} look bad."
    examples:
      - "{who}, you get the villain edit."
      - "Oh, that's a villain edit for sure, {who}."
      - "Take two airtime and lose a spark, the editors have turned on you."
      - "{who}, when this airs they put sinister cellos under everything you just said."
      - "The producers splice your laugh in right after her fall, {who}. Mark it down."
      - "Viewers never see the apology, {who}, only the eye roll, three times, in slow motion."
      - "Next week's trailer makes you the most hated person in the country, {who}."
      - "They chop the word not out of your sentence, so that'll cost you, {who}."
    do:
      - {add: 2, track: airtime, of: who}
      - {add: -1, track: spark, of: who}
    say: "The edit is unkind to {who}."
