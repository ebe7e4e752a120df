title: Fifty Golden Years
about: "Three generations sit through a golden wedding dinner, and the GM serves the courses."
tracks:
  composure: {start: 4, min: 0, max: 6}
  favour: {start: 2, min: 0, max: 6}
moves:
  toast:
    about: "A character raises a glass to the old couple."
    examples:
      - "I make a toast."
      - "Right, time for my toast, everybody shush."
      - "I could use some favour, so I'll toast them."
      - "To Mum and Dad, who made half a century look almost easy."
      - "I tap my fork on my glass and unfold three pages of notes."
      - "Please be upstanding for the two most stubborn people in Shropshire."
      - "I get up, a bit wobbly, and lift my sherry to absent friends and present grandparents."
      - "Has everyone got something to drink? Then here's to fifty more."
    do:
      - {add: 1, track: favour, of: who}
    say: "{who} raises a glass."
  dig:
    about: "A character makes a polite little insult at {other}."
    examples:
      - "I have a dig at {other}."
      - "Just a tiny dig at {other} while I pass the beans."
      - "That's a dig, {other}, lose a composure."
      - "So brave of you to wear that again, {other}, I always think."
      - "Still renting, {other}? Well, it must be lovely having no responsibilities."
      - "I ask {other} very sweetly how the novel is coming along, eleven years in."
      - "Shop-bought pastry, {other}, how sensible, when one knows one's limits."
      - "We weren't expecting you, {other}, it's not as if there's a will being read."
    do:
      - {add: -1, track: composure, of: other}
    say: "{who} needles {other}."
  dig_up:
    about: "A character exposes an old secret of {other}'s."
    examples:
      - "I dig up {other}'s past."
      - "I'm digging up the business with {other} and the caravan."
      - "Oh, we're doing this? Then I dig up something on {other}."
      - "Shall I tell them where Granny's savings really went, {other}, or will you?"
      - "I announce to the table that {other} never actually finished that degree."
      - "It wasn't a conference in Leeds, was it, {other}, it was a registry office."
      - "I lay the old court summons beside the gravy, with {other}'s name facing up."
      - "Dad, you ought to know it was {other} who burned down the boathouse."
    do:
      - {add: -2, track: favour, of: other}
    say: "{who} tells on {other}."
  change_the_subject:
    about: "A character steers the talk away from danger."
    examples:
      - "I change the subject."
      - "Quick, I'm changing the subject before he answers."
      - "Desperate change of subject from me here."
      - "Anyway! Did everybody come by the bypass, or through the village?"
      - "I start talking very loudly about how tender the lamb is."
      - "Goodness, is that a new conservatory next door? Tell me all about it."
      - "Before anyone can reply I get out the pictures of our kitchen extension."
      - "Let's not get into that now, who's been watching the snooker?"
    do:
      - {add: 1, track: composure, of: who}
    say: "{who} moves things along."
  get_some_air:
    about: "A character leaves the table to recover."
    examples:
      - "I get some air."
      - "I need some air, I'm down to one composure."
      - "Excuse me, everyone, just stepping out for a bit of air."
      - "I put down my napkin and go and stand by the bins in the drizzle."
      - "I lock myself in the downstairs loo and run the cold tap over my wrists."
      - "I think I left something in the car, I may be some time."
      - "I slip through the French windows for the cigarette I supposedly gave up."
      - "The dog hasn't asked for a walk, but he's getting one right now."
    do:
      - {add: 2, track: composure, of: who}
      - {add: -1, track: favour, of: who}
    say: "{who} leaves the table."
  back_up:
    about: "A character takes {other}'s side in a quarrel."
    examples:
      - "I back {other} up."
      - "For once in my life I'm backing up {other}."
      - "Have a composure, {other}, I'm backing you on this."
      - "Actually, Mother, {other} is quite right, and you owe an apology."
      - "I pick up my chair and set it down next to {other}'s."
      - "If {other} isn't welcome in this house, then neither am I."
      - "Leave {other} alone, I was there and it happened exactly like that."
      - "I cut across Uncle Ray and tell him to let {other} finish speaking."
    do:
      - {add: 1, track: composure, of: other}
    say: "{who} stands with {other}."
  announcement:
    about: "A character springs news of her own on the family."
    examples:
      - "I have an announcement."
      - "I'm making my big announcement over the trifle."
      - "Terrible timing, but I announce it now."
      - "Since we're all together, you should know we're moving to New Zealand."
      - "I take off my glove and let the whole table see the ring."
      - "The reason I'm not drinking is that I'm due in March."
      - "I clear my throat and tell them I've resigned from the family firm."
      - "Everyone, Daniel isn't my flatmate, and he hasn't been for nine years."
    do:
      - {add: -1, track: composure, of: who}
    say: "{who} has news."
  keep_face:
    about: "The GM makes a character roll to hide her feelings."
    examples:
      - "{who}, roll to keep face."
      - "Give me a composure roll, please."
      - "That one stung, {who}, see if you keep face."
      - "Your father calls you by your sister's name, {who}, so roll for me."
      - "Two dice, {who}, and on a miss everyone sees your lip go."
      - "You're not in a single photo in the slideshow, {who}, test against that."
      - "{who}, your ex has just walked in with the cake, I'll need a check."
      - "Let's find out if that smile stays on, {who}, roll it."
    do:
      - {add: -1, track: composure, of: who}
    say: "{who} tries to keep smiling."
