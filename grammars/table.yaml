# What can be said at any table. docs/architecture.md explains roles and the lists of names.
language: en
hints: ["Narrator, hush.", "Narrator, undo.", "New scene."]
skip_words: [just, now, very, own, little, right, quick, quickly, like, really, first, whole, dear,
  poor, terrible, dreadful, usual, great, old, wicked, nice, nasty, lovely, once, more, again, all, full,
  entirely, completely, utterly, finally, actually, also, straight, good, proper, big, single, extra]
expansion_rules:
  her: (my|her|his|their|your)
  a: (a|an|the|my|her|his|their|your|another|this|that|some)
  is: (is|s)
  scene: (scene|scenes)
  game: "[the|this|our] (game|story|evening|session)"
  bit: "[a] [little|bit|little bit|touch|lot]"
  tell: (tell|remind|give|show|read) (me|us)
  dice: (dice|die)
  sided: (d|sided|sides)
  corrected: "[to] ({player:name}|{extra:name})"
  explain: (explain [to (me|us)] [how|what]|how (does|do)|what (is|are|does)|what (is|are) the (rule|rules) (for|on|about|of)|tell (me|us) about) [a|an|the]
lists:
  text: {wildcard: true}
  addition: {values: [{in: "(conscience [bag]|bag)", out: conscience}]}
  table_topic:
    values:
      - {in: (scene|scenes|turn|turns), out: scenes}
      - {in: (undo|redo|undoing|corrections), out: undo}
      - {in: (question|questions|reply|replies|wake word), out: questions}
      - {in: (set up|setup|setting up|characters), out: setup}
  myself: {values: [{in: (me|myself), out: [$speaker]}]}
  i: {values: [{in: I, out: [$speaker]}]}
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
      - {in: (plain|plainly|brief|briefly|simple), out: plain}
      - {in: (period|regency|fancy|gothic|witty|flowery), out: period}
  game:
    values:
      - {in: (society|austen|jane austen), out: society}
      - {in: "[the] conscience [bag]", out: conscience}
      - {in: "[my life with] master", out: master}
  any_field:
    values:
      - nickname
      - {in: (description|story), out: about}
      - {in: (stand in|stand in token|token), out: stand_in}
intents:
  set_scene:
    data:
      - metadata: {needs: [present]}
        sentences:
          - "{someone:by} (set|sets|setting) [up] (the|a|my|her|his|our|this) [next|new|first|last|final|opening] scene"
          - "{someone:by} (open|opens|opening|start|starts|starting|begin|begins|frame|frames|framing|cut to|move to|have) (the|a|my|her|his|our) (next|new|first|last|final) scene"
          - "{subject:by} (open|opens|opening|start|starts|starting|frame|frames|framing) (the|a|my|her|his|our) scene"
          - "let me (set|open|start|frame) (the|a|my) [next|new] scene"
          - "[the|my|our] (next|new) scene (is|will be|opens|begins|starts|takes place|happens|is set) (a|an|the|at|in|on|with|down|up|out|outside|inside|back|set|by|over|during|under|between|just)"
          - "(the|my|our) scene (opens|begins|starts|takes place|is set)"
          - "(my|our) scene is (a|an|the|at|in|on|with)"
          - "[a] (new|next) scene (at|in|on|with|down|up|outside|inside|for|by|between)"
          - "[it is] time for (a new|the next|my) scene"
          - "scene {number:_} (at|in|on|with|down|up|outside|inside)"
      - metadata: {needs: [present], ends_clause: true}
        sentences: ["[a] (new|next) scene", "for (my|the next|our next) scene"]
      - metadata: {role: detail}
        sentences:
          - "{players:present}"
          - "(with|and|just|only|plus|it is|featuring) {myself:present}"
          - "{myself:present} and"
          - "and {i:present} (are|will be|alone|in|at)"
          - "{i:present} am (there|present|in it|alone)"
      - metadata: {role: detail}
        slots: {everyone: true, present: []}
        sentences: ["(with|and) (everyone|everybody|all of us)", "(everyone|everybody|all of us) (is|are) (there|present|here)"]
      - metadata: {role: reply}
        slots: {everyone: true, present: []}
        sentences: ["[with] (everyone|everybody|all of us)"]
  end_scene:
    data:
      - metadata: {ends_clause: true}
        sentences:
          - "{someone:_} (end|ends|ending|close|closes|closing|cut|finish|wrap|wrap up|conclude|stop) (the|this|that|my|our|her|his) scene"
          - "(that|this|which) (ends|closes|concludes|finishes|wraps|wraps up) (the|this|that|my|our|her|his) scene"
          - "[that is|this is|it is|there is] [the] end of [the|this|that|my|our] scene"
          - "end scene"
          - "we are (done|finished) with (the|this|that) scene"
          - "(and|that is|that is the|that is a|cut) scene"
          - "[the|this|that|my|our] scene (<is> over|<is> done|<is> finished|<is> ended|<is> at an end|ends|closes|is closed|has ended|over|can end)"
          - "(that is|that will do for|that does it for|that is it for|that is a wrap on) (the|this|that) scene [ended|over|done]"
          - "{someone:_} (bring|brings|call) (the|this) scene [to a close|to an end]"
          - "(there|here) (ends the scene|the scene ends)"
  skip_turn:
    data:
      - sentences: ["{someone:_} skip {player:who} [s] (turn|scene)", "{subject:who} (skip|skips|pass|passes) <her> (turn|scene)"]
        metadata: {role: addressed}
      - metadata: {role: addressed}
        sentences: ["skip (a|the|this|that) turn", "skip {player:who}"]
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
        sentences: ["(skip|pass) [it|that|this|this one|that one]", "not (now|yet|this time)", "later", "next"]
  cancel:
    data:
      - metadata: {role: interjection}
        sentences: ["never mind", "forget (it|that)", "cancel [it|that]", "[that is] enough"]
      - metadata: {role: addressed}
        sentences: ["never mind", "(skip|stop|end) the (lesson|interview|practice|question)"]
  correct:
    data:
      - metadata: {role: alone}
        sentences:
          - "(no|sorry|oops|wait) [no|sorry|wait] [not {person:_wrong}] [i (mean|meant|said)|it was|it is|make that|that should be] <corrected>"
          - "(i (mean|meant|said)|make that) <corrected> [not {person:_wrong}]"
          - "no {player:name} not {person:_wrong}"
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
        sentences: ["(i am|this is) (the|your) (gm|g m|game master)"]
  undo:
    data:
      - metadata: {role: addressed}
        sentences:
          - "(undo|un do|and do that|reverse|revert|rewind)"
          - "take (that|it|the last move|that move|that last move|the last one|that last one|my move) back"
          - "(take back|cancel|scratch|strike|scrap) (that|it|the last|my last)"
          - "go back [one|a] [move|step]"
          - "that was (a mistake|not a move)"
      - metadata: {role: interjection}
        sentences: ["undo [that|it]"]
      - metadata: {role: alias}
        sentences: ["(and|can|on|an) do"]
  redo:
    data:
      - metadata: {role: addressed}
        sentences: ["(redo|re do)", "put (that|it|the move) back", "undo the undo"]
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
        sentences: ["(pardon|what|sorry what|come again|say (that|it) again|repeat [that|the question])"]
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
  help:
    data:
      - metadata: {role: addressed}
        sentences:
          - help
          - "what (can|may|do|should) (i|we) (say|do) [now|next|here]"
          - "what are (my|the|our) (options|moves|commands|choices)"
          - "what (moves|commands) (are there|can i|can we|do i)"
          - "what can you do"
          - "(i am|we are) (confused|lost)"
          - "how (do (i|we) play|does this work)"
          - "list the (moves|commands)"
  status:
    data:
      - metadata: {role: addressed}
        sentences:
          - "[what is|<tell>] [the|our|a] status"
          - "(where|how) (do|does) (things|we|everyone|everything|matters|<game>) stand"
          - "(where|how) (things|we|matters) stand"
          - "[what is] the (state of (play|things|<game>|affairs|the table)|situation|score)"
          - "where are we"
  recap:
    data:
      - metadata: {role: addressed}
        sentences: ["(recap|re cap|summarise|summarize|summary|sum up)", "[the] story so far", "what (has happened|happened|is happened|did i miss|have i missed)", "catch (me|us) up"]
  whose_turn:
    data:
      - metadata: {role: addressed}
        sentences: ["(whose|who is) (turn|go|scene)", "who (is|goes|is up) next", "who is up", "who (sets|is setting|has|gets) the [next] scene", "is it {player:_} [s] turn"]
  who_is_here:
    data:
      - metadata: {role: addressed}
        sentences: ["who is (here|present|playing|at the table|in (the|this) scene)"]
  describe:
    data:
      - metadata: {role: addressed}
        sentences:
          - "describe {person:who}"
          - "(<tell>|what do (you|we) know) [more] (about|of) {person:who}"
          - "[<tell>] who (is|am) {person:who}"
          - "<tell> who {person:who} (is|am)"
          - "what (is|am) {person:who} like"
          - "(what is|<tell>|read) {person:who} [s] (character|sheet|stats|details)"
  explain:
    data:
      - metadata: {role: addressed}
        sentences:
          - "<explain> {table_topic:topic}"
          - "explain {text:unknown}"
          - "how (does|do) {text:unknown} work"
  suggest:
    data:
      - metadata: {role: addressed}
        sentences: ["(i am|we are) stuck", "(any|<tell> an|<tell> a|i need an|i need a) (idea|ideas|suggestion|suggestions|hint)", "suggest [something]"]
      - metadata: {role: addressed}
        slots: {kind: scene}
        sentences: ["(suggest|<tell>) a scene"]
  lesson:
    data:
      - metadata: {role: addressed}
        sentences: ["teach (me|us)", "(lesson|tutorial)", "explain (the rules|the game|how to play)"]
  ask_odds:
    data:
      - metadata: {role: addressed}
        sentences: ["[what are] [my|the|our|her|his] (odds|chances)", "what (is|are) (my|the) (chance|probability)"]
  roll:
    data:
      - metadata: {role: addressed}
        sentences:
          - "(roll|throw|<tell>) [me|us] ({number:count}|{one:count}) [<dice>] d {number:sides} [s]"
          - "(roll|throw) [me|us] [the] d {number:sides}"
          - "(roll|throw|<tell>) [me|us] ({number:count}|{one:count}) {number:sides} sided [<dice>]"
          - "(roll|throw) [me|us] ({number:count}|{one:count}) <dice> [(with|of) {number:sides} sides]"
  adjust_voice:
    data:
      - metadata: {role: addressed}
        sentences: ["[speak|talk|be|go] <bit> {change}"]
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
        sentences: ["what do you (keep|store|record|save|remember)", "are you recording", "what is kept", privacy]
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
  save_table:
    data:
      - metadata: {role: addressed}
        sentences: ["(save|export|write out) (the|this|our) (table|characters)"]
  end_game:
    data:
      - metadata: {role: addressed}
        sentences:
          - "(end|finish|conclude|close|wrap up|stop) <game>"
          - "<game> (is over|is finished|is done|ends|over)"
          - "(we are|we have) (done|finished) (playing|with <game>|for (tonight|today|the night))"
          - "(that is the|it is the) end of <game>"
          - "call it a (night|day|game)"
  quit:
    data:
      - metadata: {role: alias}
        sentences: ["(goodbye|good bye|good night|goodnight|quit|exit|switch off|shut down)"]
  choose_game:
    data:
      - metadata: {role: addressed}
        sentences: ["[let us|we will] (play|playing|switch to|start|begin) [a game of] {game}"]
  join_game:
    data:
      - metadata: {role: addressed}
        sentences: ["(add|use|play with|with) the {addition:game}"]
  add_character:
    data:
      - metadata: {role: addressed}
        slots: {own: true}
        sentences: ["(i am|i will be|my name is|my character is|i play|i will play|i am playing|call me) [called] {new_name:name}"]
      - metadata: {role: addressed}
        sentences: ["add [a] [new] [character|player|heroine|minion] [called|named] {text:name}"]
  ready_made:
    data:
      - metadata: {role: addressed}
        sentences: &ready_made
          - "[<tell>|i will (have|take)|add] [a|another] (ready made|readymade|pre made) [one|character|heroine|minion]"
          - "(choose|pick) [one|a character] for me"
          - surprise me
      - metadata: {role: interjection}
        sentences: *ready_made
  remove_character:
    data:
      - metadata: {role: addressed}
        sentences: ["remove {person:who}", "{person:who} (is leaving|am leaving|has left|leaves|(has|have) to (go|leave)|must (go|leave))"]
  rename:
    data:
      - metadata: {role: addressed}
        sentences: ["rename {player:who} [to|as] {text:name}", "change {player:who} [s] name to {text:name}"]
      - metadata: {role: addressed}
        sentences: ["[no] (the name is|i said) {text:name}"]
  spell_name:
    data:
      - metadata: {role: addressed}
        sentences: &spell_name ["[it is|that is|my name is|{player:who} is] (spelled|spelt|spell it|spell that) {text:letters}"]
      - metadata: {role: interjection}
        sentences: *spell_name
  set_detail:
    data:
      - metadata: {role: addressed}
        sentences: ["{player:who} [s] {any_field:field} is {text:value}"]
      - metadata: {role: addressed}
        slots: {field: sounds_like}
        sentences: ["{player:who} [s] [name] (sounds like|is pronounced) {text:value}"]
      - metadata: {role: addressed}
        slots: {field: nickname}
        sentences: ["{player:who} (is also called|is known as|goes by|go by) {text:value}"]
  interview:
    data:
      - metadata: {role: addressed}
        sentences: ["[the] [full] interview", "interview {player:only}", "ask (me|us) the questions"]
  begin:
    data:
      - metadata: {role: addressed}
        sentences: &begin ["(let us|we can|we will|ready to|time to) (begin|start|play)", "(begin|start) <game>", "that is (everyone|everybody|all of us)", "we are (ready|all here)"]
      - metadata: {role: alias}
        sentences: ["(begin|start)"]
      - metadata: {role: interjection}
        sentences: *begin
