title: Terminus
about: "Strangers share a sleeper compartment for six days to the end of the line."
tracks:
  ease: {start: 1, min: 0, max: 5}
moves:
  small_talk:
    about: "A passenger chats to {other}."
    examples:
      - "I make small talk with {other}."
      - "Going far, {other}?"
      - "I chat to {other} about the snow."
      - "Good book, {other}?"
      - "Some small talk with {other}."
      - "Stuffy in here, isn't it, {other}?"
    do:
      - {add: 1, track: ease, of: other}
    say: "{who} chats with {other}."
  pry:
    about: "A passenger asks {other} something too personal."
    examples:
      - "I pry into {other}'s business."
      - "Who are you running from, {other}?"
      - "I ask {other} about the missing ring."
      - "I'm prying, {other}. Why one way?"
      - "What's really in the case, {other}?"
    do:
      - {add: -1, track: ease, of: other}
    say: "{who} presses {other}."
  sleep:
    about: "A passenger goes to bed."
    examples:
      - "I sleep."
      - "I climb into my bunk."
      - "Goodnight, all."
      - "I nod off against the window."
      - "Sleeping till the border."
      - "I take a nap."
    do:
      - {add: 1, track: ease, of: who}
    say: "{who} sleeps."
  stretch_my_legs:
    about: "A passenger leaves the compartment for a while."
    examples:
      - "I stretch my legs."
      - "I wander down the corridor."
      - "Off to the dining car."
      - "I pace the platform for a minute."
      - "Just stretching my legs."
    say: "{who} steps out."
  next_stop:
    about: "A player names and describes the next station."
    examples:
      - "Next stop."
      - "Next stop is a mining town."
      - "We pull into Varn at dawn."
      - "I'll name this station."
      - "The train halts at a hut in the birches."
      - "New station: all marble, no people."
      - "I've got the next stop."
    say: "{who} calls the station."
