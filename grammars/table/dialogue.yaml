# Replies and controls, and rules for every file. docs/architecture.md explains roles and the lists of names.
language: en
hints: [Narrator]
skip_words: [both, each, just, now, very, own, little, right, quick, quickly, like, really, first, whole, dear,
  poor, terrible, dreadful, usual, great, old, wicked, nice, nasty, lovely, once, more, again, all, full,
  entirely, completely, utterly, finally, actually, also, straight, good, proper, big, single, extra]
expansion_rules:
  her: (my|her|his|their|your)
  a: (a|an|the|my|her|his|their|your|another|this|that|some)
  is: (is|s)
  timers: "[the|all|all the|both] [first|second|last|{number:_} (second|minute|hour)] (timer|timers|alarm|countdown)"
  scene: (scene|scenes)
  game: "[the|this|our] (game|story|evening|session)"
  bit: "[a] [little|bit|little bit|touch|lot]"
  tell: (tell|remind|give|show|read) (me|us)
  dice: (dice|die)
  sided: (d|sided|sides)
  amend: ((no|nope|nah)|sorry|oops|wait|actually|hang on) [no|sorry|wait|actually]
  corrected: "[to] ({player:name}|{extra:name})"
  explain: (explain [to (me|us)] [how|what]|how (does|do)|what (is|are|does)|what (is|are) the (rule|rules) (for|on|about|of)|tell (me|us) about) [a|an|the]
lists:
  voice: {values: [{in: (man s|male), out: man}, {in: (woman s|female|lady s), out: woman}]}
  text: {wildcard: true}
  one: {values: [{in: (a|an), out: 1}]}
  change:
    values:
      - {in: (louder|more loudly|volume up|speak up|turn it up|turn up|turn the volume up|too quiet|too soft), out: louder}
      - {in: (softer|quieter|more softly|more quietly|volume down|turn it down|turn down|turn the volume down|lower your voice|keep it down|too loud|not so loud|less loud), out: softer}
      - {in: (faster|quicker|more quickly|speed up|speed it up|hurry up|too slow|too slowly|pick up the pace), out: faster}
      - {in: (slower|more slowly|slowly|slow down|slow it down|too fast|not so fast), out: slower}
  switch: {values: [{in: "on", out: true}, {in: "off", out: false}]}
  setting:
    values:
      - {in: "[honorific] reminders", out: reminders}
      - {in: "wake word [only] [mode]", out: wake_word_only}
  persona:
    values:
      - {in: (plain|plainly|simple), out: plain}
      - {in: (period|regency|fancy|gothic|witty|flowery), out: period}
intents:
  "yes":
    data:
      - metadata: {role: alone}
        sentences:
          - "(yes|yeah|yep|yup|aye|indeed|correct|exactly|certainly|absolutely|agreed|quite so|sure|definitely) [yes|indeed|exactly|correct|do|do it|please do|i did|i do|she did|he did|she does|he does|it is|it was|it does|we do|that one] [that is (right|correct|it|the one|what i (said|meant))|you (got|have) it [right]]"
          - "that is (right|correct|it|the one)"
          - "(i|she|he) did"
          - "please do"
      - metadata: {role: interjection}
        sentences:
          - "(yes|yeah|yep|aye) (definitely|absolutely|sure|certainly|why not|(she|he|they) (deserves|deserve|earned) it)"
          - "[yes|yeah|yep|aye] give (her|him|them) (it|one|(a|the) [white|black] token)"
  "no":
    data:
      - metadata: {role: alone}
        sentences:
          - "(no|nope|nah|nay|wrong|certainly not|absolutely not|not at all|not quite|of course not) [no|sorry|do not|i did not|she did not|he did not|it is not|it was not|not at all|not that|not that one|not now|not yet|not this time|wrong] [that is (wrong|not right|not it|not what i (said|meant))]"
          - "that is (wrong|not right|not it|not what i (said|meant))"
      - metadata: {role: interjection}
        sentences: ["(skip|pass) [it|that|this|this one|that one]", "i [will] pass", "not (now|yet|this time)", "later", "next"]
      - {metadata: {role: alias}, sentences: [pass]}  # or it would be taken for "pause"
  cancel:
    data:
      - metadata: {role: interjection}
        sentences: ["never mind", "forget (it|that)", "cancel [it|that]", "[that is] enough [questions|for now]"]
      - metadata: {role: addressed}
        sentences: ["never mind", "(skip|stop|end) the (lesson|interview|practice|question)"]
  correct:
    data:
      - metadata: {role: alone}
        sentences:
          - "<amend> [not (her|him|{person:_wrong})] [i (mean|meant|said)|it was|it is|make that|that should be] <corrected>"
          - "(i (mean|meant|said)|make that) <corrected> [not {person:_wrong}]"
          - "no {player:name} not {person:_wrong}"
          - "<amend> that was {player:who} [not {person:_wrong}]"
  identify:
    data:
      - metadata: {role: alone}
        sentences: ["this is {player:who}", "it is {player:who} (here|speaking)", "it is me {player:who}"]
      - metadata: {role: introduction}
        sentences: ["{player:who} (here|speaking)", "(this is|it is) {player:who} (speaking|here|talking)"]
      - metadata: {role: introduction}
        slots: {who: GM}
        sentences: ["[this is] [the] (gm|g m|game master) (here|speaking)"]
      - metadata: {role: addressed}
        slots: {who: GM}
        sentences:
          - "[(i am|my name <is>) {text:_} [and]] (i am|i will be|this is) (the|your) (gm|g m|game master)"
          - "[(i am|my name <is>) {text:_} [and]] (i am running|i will (run|be running)) (it|this|things|<game>)"
      - metadata: {role: interjection}
        slots: {who: GM}
        sentences:
          - "(i am|i will be) (the|your) (gm|g m|game master|games master)"
          - "[(i am|my name <is>) {text:_} [and]] (i am|i will be) (gming|dming|running the game)"
          - "i will run the game"
  undo:
    data:
      - metadata: {role: addressed}
        sentences:
          - "(undo|un do|and do that|reverse|revert|rewind)"
          - "take (that|it|the last move|that move|that last move|the last one|that last one|my move) back"
          - "(take back|cancel|scratch|scrap) (that|it|the last|my last)"
          - "strike (the|my|that) last [move]"
          - "go back (one|a) [move|step]"
          - "(undo|take back|reverse) [the] [last] {number:count} [moves|things|steps]"
          - "undo (that|it|the last [move|one|thing])"
          - "that was (a mistake|not a move)"
      - metadata: {role: interjection}
        sentences: ["undo [that|it]"]
      - {metadata: {role: addressed}, slots: {back: true}, sentences: &back ["go back [a question]", "[the] (previous|last) question"]}
      - {metadata: {role: interjection}, slots: {back: true}, sentences: *back}
      - metadata: {role: alias}
        sentences: ["(and|can|on|an) do"]
  redo:
    data:
      - metadata: {role: addressed}
        sentences: ["(redo|re do)", "put (that|it|the move) back", "undo the undo", "redo [the] [last] {number:count} [moves|things|steps]"]
  repeat:
    data:
      - metadata: {role: addressed}
        sentences:
          - "(repeat|pardon|come again|once more|one more time)"
          - "say (that|it) (again|once more|one more time)"
          - "say again"
          - "what (did you [just] say|was that)"
          - "(i|we) (did not (hear|catch|get)|missed) (that|you|it)"
      - metadata: {role: alias}
        sentences: [again]
      - metadata: {role: interjection}
        sentences: ["(pardon|what|sorry what|come again|say (that|it) again|repeat [that|the question])", "[sorry] what was the question [again]"]
  roll_again:
    data:
      - {metadata: {role: addressed}, sentences: ["roll [that|it|them] again"]}
  ask_heard:
    data:
      - {metadata: {role: addressed}, sentences: ["what did you [just] hear"]}
  ask_why:
    data:
      - {metadata: {role: addressed}, sentences: ["why did you do that"]}
  missed:
    data:
      - {metadata: {role: addressed}, sentences: ["you missed (one|a move) [{text}]"]}
  hush:
    data:
      - metadata: {role: addressed}
        sentences: ["(hush|shush|shh|shhh|quiet|silence|enough|shut up|stop talking|stop speaking|be quiet|that will do|pipe down)"]
      - metadata: {role: alias}
        sentences: ["stop [it|that]"]
  pause:
    data:
      - metadata: {role: addressed}
        sentences: ["pause [<game>]", "(take|taking|need|have|having) a [short|tea] break", "stop listening", "(hold|suspend) (<game>|everything|play)", "time out", "take five"]
  resume:
    data:
      - metadata: {role: addressed}
        sentences: ["(resume|unpause|un pause|continue|carry on|go on|play on) [<game>]", "start listening", "wake up", "we are back", "back to <game>", "pick up where we left off"]
  roll:
    data:
      - metadata: {role: addressed}
        sentences:
          - "(roll|throw|<tell>) [me|us] ({number:count}|{one:count}) [<dice>] d {number:sides} [s]"
          - "(roll|throw) [me|us] [the] d {number:sides}"
          - "(roll|throw|<tell>) [me|us] ({number:count}|{one:count}) {number:sides} sided [<dice>]"
          - "(roll|rolled|throw) [me|us] ({number:count}|{one:count}) <dice> [(with|of) {number:sides} sides]"
          - "roll [{number:count}|a] d {number:sides} ((plus|minus) {number:_}|with (advantage|disadvantage))"
          - "roll [{number:_}] (percentile|fudge) [dice]"
          - "roll [{number:count}|a] d {number:sides} ({number:_} times|exploding)"
          - "roll {number:count} d {number:sides} [and] (count|counting) (fours|fives|sixes|sevens|eights|nines|tens) [or (more|higher)] [as successes]"
  adjust_voice:
    data:
      - metadata: {role: addressed}
        sentences: ["[speak|talk|be|go] <bit> {change}"]
      - {metadata: {role: addressed}, sentences: ["[set] [the|your] volume [to|at] {number:level}"]}
      - {metadata: {role: reply}, sentences: ["<bit> {change}"]}
      - metadata: {role: addressed}
        slots: {change: louder}
        sentences: ["(i|we) can (not|barely|hardly) hear you"]
  set_persona:
    data:
      - metadata: {role: addressed}
        sentences: ["(speak|talk|be|keep it) {persona}", "[use|switch to] [the|your|a] {persona} (voice|persona|style|speech|language)"]
  set_setting:
    data:
      - metadata: {role: addressed}
        sentences: ["[turn|switch] [the] {setting} {switch:value}", "(turn|switch) {switch:value} [the] {setting}"]
  privacy:
    data:
      - metadata: {role: addressed}
        sentences: ["what do you (keep|store|record|save|remember)", "are you recording", "what is kept", privacy, "(do you|which of our words do you) (keep|write down) [our words]", "what goes in <the_chronicle>"]
  forget_voices:
    data:
      - metadata: {role: addressed}
        sentences: ["(forget|delete|erase) (our|the|all|all the|all our) (voices|voice prints)"]
      - metadata: {role: addressed}
        sentences: ["(forget|delete|erase) {player:who} [s] voice"]
  learn_voices:
    data:
      - metadata: {role: addressed}
        sentences: ["learn (our|the|my) (voices|voice)"]
  quit:
    data:
      - metadata: {role: alias}
        sentences: ["(goodbye|good bye|good night|goodnight|quit|exit|switch off|shut down)"]
  coin:
    data:
      - {metadata: {role: addressed}, sentences: ["(toss|flip) a coin", "heads or tails"]}
  timer:
    data:
      - metadata: {role: addressed}
        sentences:
          - "(set|start) a timer [for {number:_} (second|seconds|minute|minutes|hour|hours)]"
          - "(set an alarm for|remind us at) [half past|quarter past|quarter to] {number:_} [{number:_minute}|oclock] [am|pm]"
  ask_timer:
    data:
      - {metadata: {role: addressed}, sentences: ["how (long|much time) is left [on the timer]"]}
  cancel_timer:
    data:
      - {metadata: {role: addressed}, sentences: ["(cancel|stop) <timers>"]}
  pause_timer:
    data:
      - {metadata: {role: addressed}, sentences: ["(pause|hold|freeze) <timers>"]}
  resume_timer:
    data:
      - {metadata: {role: addressed}, sentences: ["(resume|unpause|continue) <timers>"]}
  thanks:
    data:
      - {metadata: {role: alias}, sentences: ["(thank you|thanks) [very much]"]}
  greet:
    data:
      - {metadata: {role: alias}, sentences: ["(hello|good evening|are you there)"]}
  change_voice:
    data:
      - {metadata: {role: addressed}, sentences: ["use a {voice} voice", "(change your|use another) voice"]}
  teach_phrase:
    data:
      - metadata: {role: addressed}
        sentences: ["when (i|we) say {text:phrase} (i mean|we mean|it means|that means) {text:meaning}"]
  list_phrases:
    data:
      - {metadata: {role: addressed}, sentences: ["(list|what are) (our|my) [own] phrases"]}
  forget_phrase:
    data:
      - {metadata: {role: addressed}, sentences: ["forget the (phrase|name) {text:phrase}"]}
      - {metadata: {role: addressed}, slots: {all: true}, sentences: ["forget [all] (our|my) phrases"]}
  name_narrator:
    data:
      - {metadata: {role: addressed}, sentences: ["[from now on] your [new] name is [now] {text:name}"]}
      - {metadata: {role: addressed}, slots: {name: Narrator}, sentences: ["forget your [new] name"]}
