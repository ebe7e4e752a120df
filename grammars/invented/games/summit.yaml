title: Summit
about: Delegates of five very small countries have one weekend in a ski hotel to agree a herring treaty.
tracks:
  leverage: {start: 3, min: 0, max: 7}
  face: {start: 4, min: 0, max: 6}
moves:
  toast:
    about: "A delegate publicly flatters {other}."
    examples:
      - "I toast {other}."
      - "A toast, everyone, to {other}!"
      - "I'll give {other} some face back with a toast at dinner."
      - "I tap my glass and praise the ancient wisdom of {other}'s people."
      - "Friends, let us drink to {other}, without whom we'd still be arguing about chairs."
      - "I rise with the plum brandy and call {other} the finest statesman of our age."
      - "May your nets be full, {other}, and may our nations be cousins forever."
      - "Before the soup I lift my champagne and thank {other} in badly learned dialect."
    do:
      - {add: 1, track: face, of: other}
      - {add: 1, track: leverage, of: who}
    say: "{who} raises a glass to {other}."
  snub:
    about: "A delegate slights {other} with a breach of protocol."
    examples:
      - "I snub {other}."
      - "Just a small, deliberate snub for {other}."
      - "{other} is losing face today, I'm snubbing the whole delegation."
      - "I shake every hand along the line and stroll straight past {other}'s."
      - "When {other} starts speaking I remove my earpiece and open a newspaper."
      - "I have {other}'s place card moved to the table by the toilets."
      - "Ah, {other}, could you take my coat? Forgive me, I thought you were staff."
      - "I keep {other} waiting ninety minutes and then send my driver to the meeting."
    do:
      - {add: -1, track: face, of: other}
    say: "{who} snubs {other}."
  red_line:
    about: "A delegate declares a term that her country will never accept."
    examples:
      - "I draw a red line."
      - "Sorry, the northern bank is a red line for us."
      - "I'm staking my face on this, it's a red line."
      - "My government will never, under any circumstances, sign a text that calls it a sardine."
      - "I close my folder and state that the twelve-mile limit is not up for discussion."
      - "Touch paragraph four and there is no treaty, today or in a hundred years."
      - "We would sooner eat the boats than allow foreign inspectors aboard them."
      - "I put my finger on the map and say that we go this far, no further."
    do:
      - {add: 2, track: leverage, of: who}
      - {add: -1, track: face, of: who}
    say: "{who} draws a red line."
  fudge:
    about: "A delegate proposes wording so vague that everyone can sign it."
    examples:
      - "I fudge it."
      - "Nothing here that a good fudge won't fix."
      - "I'll spend a leverage and fudge the quota clause."
      - "Suppose we replace shall with may, in due course, aspire to consider?"
      - "I draft a sentence that means opposite things in the French and the English."
      - "Let's simply say an appropriate number of fish, and all go to bed."
      - "I add a footnote so that each side can claim the island is theirs."
      - "I cross out the deadline and pencil in as soon as circumstances allow."
    do:
      - {add: -1, track: leverage, of: who}
      - {add: 1, track: face, of: who}
    say: "{who} finds a form of words."
  call_home:
    about: "A delegate asks her government for instructions."
    examples:
      - "I call home."
      - "I can't agree to that without calling home first."
      - "Low on leverage, so I'm going to call home for a new mandate."
      - "I shut myself in the sauna and ring the president on the secure phone."
      - "Excuse me, colleagues, I must consult my capital before we go any further."
      - "Your Highness, sorry to wake you, how far may I go on mackerel?"
      - "I send a coded cable to the ministry asking what our position actually is."
      - "From the top of the ski lift I finally reach the cabinet and request orders."
    do:
      - {add: 1, track: leverage, of: who}
    say: "{who} consults the capital."
