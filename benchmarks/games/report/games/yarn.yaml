title: A Tangled Yarn
about: "A village knitting circle solves a cosy murder ahead of the police."
tracks:
  clues: {start: 0, min: 0, max: 6}
  goodwill: {start: 4, min: 0, max: 6}
moves:
  snoop:
    about: "A knitter looks through things that are not hers."
    examples:
      - "I snoop."
      - "While he's out of the room I'll have a little snoop."
      - "There must be a clue in that study, so I'm snooping."
      - "I ask for the lavatory and go straight through the major's bedside drawers."
      - "Oh dear, my wool has rolled under the desk, right beside this open diary."
      - "I lift the lid of the vicarage dustbin and poke about with a needle."
      - "Standing on a flowerpot, I peer into the doctor's locked garage."
      - "I go along the cloakroom pegs, feeling in every coat pocket."
    do:
      - {add: 1, track: clues, of: who}
      - {add: -1, track: goodwill, of: who}
    say: "{who} has a look round."
  put_the_kettle_on:
    about: "A knitter makes tea to get a villager talking."
    examples:
      - "I put the kettle on."
      - "The poor girl's in tears, I'm putting the kettle on."
      - "Kettle on, I think, we could do with the goodwill."
      - "Sit down, Constable, have a cup of Assam and tell me all about it."
      - "I warm the pot, cut the seed cake, and let the widow talk."
      - "Milk and two sugars, isn't it, dear? Now, what's been troubling you?"
      - "I unscrew my flask and pour the gardener something hot while he grumbles."
      - "Out comes the good china, and I keep topping up until the postman gets chatty."
    do:
      - {add: 1, track: goodwill, of: who}
    say: "{who} pours."
  compare_notes:
    about: "A knitter shares what she has learned with {other}."
    examples:
      - "I compare notes with {other}."
      - "Come round the back, {other}, let's compare notes."
      - "I'm sharing my clue with {other} on the bus."
      - "You'll never guess what I found in the organ loft, {other}. A betting slip!"
      - "I ring {other} after the news and go through everything the chemist said."
      - "Now, {other}, I saw his car at nine. When did you hear the dog?"
      - "Behind a hymn book, I show {other} my list of everyone who bought weedkiller."
      - "While {other} holds my skein, I whisper what was in the solicitor's letter."
    do:
      - {add: 1, track: clues, of: other}
    say: "{who} fills {other} in."
  volunteer:
    about: "A knitter lands {other} with a chore that gets them near a suspect."
    examples:
      - "I volunteer {other}."
      - "They need a cleaner at the manor? I'm volunteering {other}."
      - "I'll volunteer {other} for the raffle, it's good for goodwill."
      - "Oh, {other} would love to walk your Dobermanns, Lady Frome, every morning."
      - "I write {other}'s name on the bell-ringing rota, right next to our suspect's."
      - "No need for a taxi, Mr Crale, {other} will drive you to the inquest."
      - "I raise {other}'s hand when they ask who'll sort the dead man's jumble."
      - "You're short of a pantomime cow? {other} is free all week, aren't you, dear?"
    do:
      - {add: 1, track: goodwill, of: other}
    say: "{who} has found {other} a job."
  knit:
    about: "A knitter works at her needles and thinks."
    examples:
      - "I knit."
      - "I'm going to sit and knit until this makes sense."
      - "A few rows of knitting should shake a clue loose."
      - "I turn the heel of a sock and go over the alibis again."
      - "Purl two, slip one, and why was that window open in February?"
      - "My needles click away by the fire while I think about the missing spoon."
      - "I cast on ninety stitches of navy and let my mind wander."
      - "Hush a moment, I always reason better with a sleeve to finish."
    do:
      - {add: 1, track: clues, of: who}
    say: "{who} picks up a thread."
  name_the_killer:
    about: "A knitter announces who did it."
    examples:
      - "I name the killer."
      - "Get everyone into the village hall, I'm naming the killer."
      - "I'm spending three clues, I know who it was and I'm saying so."
      - "It was you, Vicar. Only you knew the marmalade had been moved."
      - "I lay down my cardigan and point across the room at the nephew."
      - "Inspector, you may arrest Miss Finch, who poisoned him for the allotment."
      - "I take the microphone at the fete and explain how the dentist did it."
      - "The murderer is left-handed, smells of aniseed, and is your own chauffeur, madam."
    do:
      - {add: -3, track: clues, of: who}
    say: "{who} has worked it out."
