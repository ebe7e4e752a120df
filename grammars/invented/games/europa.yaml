title: Under Europa
about: "Scientists in a small submarine look for life beneath twenty kilometres of ice."
tracks:
  hull: {start: 6, min: 0, max: 6}
  data: {start: 0, min: 0, max: 10}
moves:
  go_deeper:
    about: "A character takes the submarine further down."
    examples:
      - "I go deeper."
      - "The signal's below us, so we're going deeper."
      - "The hull can take it, down we go."
      - "I flood the forward tanks and watch the needle pass the red line."
      - "Hold on to your tea, descending another two thousand metres."
      - "I tip our nose into the trench and ignore the groaning."
      - "Cutting the tether, I let us sink toward the glow."
      - "We didn't come all this way to stop at rated depth, dive, dive."
    do:
      - {add: -1, track: hull, of: who}
      - {add: 1, track: data, of: who}
    say: "{who} takes her down."
  sample:
    about: "A character collects a specimen."
    examples:
      - "I take a sample."
      - "Ooh, I want to sample that slime."
      - "Grabbing a sample for the data."
      - "With the robot arm I snap off a finger of the black chimney."
      - "Hold us steady, I've almost got the little glowing thing in the jar."
      - "I draw a litre of the warm plume through the intake filter."
      - "I scrape whatever's growing on our porthole into a sterile tube."
      - "The corer punches into the seabed and I bring a plug of it aboard."
    do:
      - {add: 1, track: data, of: who}
    say: "{who} collects a specimen."
  theorise:
    about: "A character proposes an explanation."
    examples:
      - "I theorise."
      - "Okay, my character has a theory."
      - "Putting our data together, I'm going to theorise."
      - "What if it's all one animal, and we're inside it?"
      - "I sketch on the fogged window how they might feed on Jupiter's tides."
      - "The pulses come in primes because they're counting us, that's my hypothesis."
      - "Pacing the cabin, I propose that the ice itself is their nest."
      - "Suppose they have no eyes, then our sonar would be a kind of shouting."
    do:
      - {add: 1, track: data, of: who}
    say: "{who} has a theory."
  peer_review:
    about: "A character attacks the findings of {other}."
    examples:
      - "I peer review {other}."
      - "Time for a bit of peer review, {other}."
      - "I'm challenging {other}'s data."
      - "That's not a cell, {other}, that's a bubble on your slide."
      - "I rerun {other}'s numbers and circle the dropped decimal in red."
      - "One reading, no control, {other}, you'd fail a student for that."
      - "I point out that {other}'s alien heartbeat matches our own bilge pump."
      - "Did you even sterilise the probe, {other}? Those microbes are from Houston."
    do:
      - {add: -1, track: data, of: other}
    say: "{who} finds a flaw in {other}'s work."
