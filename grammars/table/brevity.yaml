# How much the narrator says.
language: en
expansion_rules:
  brief: (brief|briefer|short|shorter|terse|terser|concise|succinct|snappy|to the point|minimal)
  wordy: (wordy|chatty|talkative|verbose|long winded)
  replies: "[your|the] (replies|answers|announcements|responses|comments|lines)"
intents:
  be_terse:
    data:
      - metadata: {role: addressed}
        slots: {terse: true}
        sentences:
          - "(stop|quit|do not keep) (talking|speaking|saying|chattering|going on|rambling|waffling) [quite] so much"
          - "do not (talk|speak|say|go on) [quite] so much"
          - "(talk|speak|say) <bit> less"
          - "you (talk|are talking|say|are saying|go on) [far|way|a bit|a little|rather] too much"
          - "(you are [being] [far|way|a bit|a little] too|you are [so|rather|a bit]|be <bit> less|do not be so|stop being so) <wordy>"
          - "(be|keep it|keep things|make it|keep <replies>|make <replies>) <bit> [more] <brief>"
          - "(less (talk|talking|chat|chatter|commentary|waffle)|fewer words|(short|shorter|briefer) <replies>|just the (facts|essentials|results)|get to the point|terse mode [on])"
          - "use fewer words"
          - "(cut|skip|drop|enough with|spare us|no more) [the] (chatter|commentary|waffle|flourishes|speeches|quips|chit chat)"
          - "stop (rambling|waffling|going on)"
      - metadata: {role: addressed}
        slots: {terse: false}
        sentences:
          - "[you (can|may)] (talk|speak|say) <bit> more [again|now]"
          - "[you (can|may)] (talk|speak) (normally|as usual|as before|freely|in full|in full sentences|as much as you like) [again]"
          - "[you (can|may)] be [more] <wordy> [again]"
          - "(stop being|do not be|no need to be|you need not be|you do not (have|need) to be|you are [being]) (so|too) <brief>"
          - "(stop being|no need to be|you do not (have|need) to be) <brief>"
          - "[go] back to (normal|(talking|speaking) normally|your (old|usual) self|(full|longer|normal) <replies>)"
          - "[give us] (full|longer|normal) <replies>"
          - "terse mode off"
  repeat_otherwise:
    data:
      - metadata: {role: addressed}
        sentences:
          - "(repeat [that|it|yourself]|say (that|it) (again|once more|one more time)|say again|again|once more|one more time|come again) [please] [but|and|only] <bit> {change:manner}"
          - "(say|repeat) (that|it) <bit> {change:manner} [this time]"
          - "[that was|you were|you are] {change:manner} [and|so] (repeat (that|it)|say (that|it) (again|once more)|again|once more)"
