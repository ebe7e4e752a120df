title: "Passing"
about: "Robots pretend to be office workers."
tracks:
  cover: {start: 2, min: 0, max: 8}
moves:
  smalltalk:
    about: "A character attempts human small talk."
    examples:
      - "I make small talk."
      - "I mention the weather."
      - "I chat at the cooler."
      - "I ask about the weekend."
      - "I discuss sport."
      - "I do some chitchat."
      - "I exchange pleasantries."
      - "I talk about traffic."
    do:
      - {add: 1, track: cover}
    say: "{who} makes small talk."
  glitch:
    about: "A character malfunctions in public."
    examples:
      - "I glitch."
      - "I malfunction."
      - "I short out."
      - "I crash."
      - "My head spins round."
      - "I freeze and reboot."
      - "I throw an error."
      - "I start sparking."
    do:
      - {add: -2, track: cover}
    say: "{who} glitches."
  vouch:
    about: "A character swears {other} is human."
    examples:
      - "I vouch for {other}."
      - "I say {other} is human."
      - "I cover for {other}."
      - "I speak up for {other}."
      - "I swear I went to school with {other}."
      - "I explain away {other}'s behaviour."
      - "{other} has my word."
      - "I defend {other} to HR."
    do:
      - {add: 2, track: cover, of: other}
    say: "{who} vouches for {other}."
  recharge:
    about: "A character plugs in secretly."
    examples:
      - "I recharge."
      - "I plug in."
      - "I find a socket."
      - "I top up my battery."
      - "I charge in the cupboard."
      - "I draw power."
      - "I hook up to the mains."
      - "I juice up."
    do:
      - {add: 1, track: cover}
    say: "{who} recharges."
