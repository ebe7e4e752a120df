# Scenes, and questions about the game.
language: en
lists:
  table_topic:
    values:
      - {in: (scene|scenes|turn|turns), out: scenes}
      - {in: (undo|redo|undoing|corrections), out: undo}
      - {in: (question|questions|reply|replies|wake word), out: questions}
      - {in: (set up|setup|setting up|characters), out: setup}
      - {in: (note|notes), out: notes}
      - {in: (chronicle|write up), out: chronicle}
      - {in: (safety|x card|lines and veils), out: safety}
  myself: {values: [{in: (me|myself), out: [$speaker]}]}
  i: {values: [{in: I, out: [$speaker]}]}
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
  enter_scene:
    data:
      - metadata: {ends_clause: true}
        sentences: ["{person:who} (enters|enter|joins|join|comes in to) (the|this) scene"]
      - metadata: {role: addressed}
        sentences: ["(add|bring) {newcomer:who} (to|in to) (the|this) scene"]
  leave_scene:
    data:
      - metadata: {ends_clause: true}
        sentences: ["{person:who} (leaves|leave|exits) (the|this) scene"]
      - metadata: {role: addressed}
        sentences: ["(take|remove) {newcomer:who} (out of|from) (the|this) scene"]
  skip_turn:
    data:
      - sentences: ["{someone:_} skip {player:who} [s] (turn|scene)", "{subject:who} (skip|skips|pass|passes) <her> (turn|scene)"]
        metadata: {role: addressed}
      - metadata: {role: addressed}
        sentences: ["skip (a|the|this|that) turn", "skip {player:who}"]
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
        sentences: ["(recap|re cap|summarise|summarize|summary|sum up)", "[the] story so far", "what (has happened|happened|is happened|did i miss|have i missed)", "catch (me|us) up", "where did we leave off", "read (me|us) <the_chronicle>", "what is in <the_chronicle> [so far]", "what does <the_chronicle> say"]
  whose_turn:
    data:
      - metadata: {role: addressed}
        sentences: ["(whose|who is) (turn|go|scene)", "who (is|goes|is up) next", "who is up", "who (sets|is setting|has|gets) the [next] scene", "is it {player:_} [s] turn"]
  who_is_here:
    data:
      - metadata: {role: addressed}
        sentences: ["who is (here|away|absent|present|playing|at the table|in (the|this) scene)"]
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
          - "what (does|did) (that|this|it) mean [for (me|us)]"
          - "(how does (that|this|it) affect|where does (that|this) leave) (me|us)"
          - "(what do you mean|(i|we) do not understand [that])"
          - "explain (that|this)"
          - "explain {text:unknown}"
          - "how (does|do) {text:unknown} work"
  suggest:
    data:
      - metadata: {role: addressed}
        sentences: ["(i am|we are) stuck", "(any|<tell> an|<tell> a|i need an|i need a) (idea|ideas|suggestion|suggestions|hint)", "suggest [something]"]
      - metadata: {role: addressed}
        slots: {kind: scene}
        sentences: ["(suggest|<tell>) a scene"]
      - {metadata: {role: addressed}, slots: {kind: name}, sentences: ["(suggest|<tell>|i need) a name [for {text}]"]}
      - {metadata: {role: addressed}, slots: {kind: push}, sentences: ["what should i (push|press) [on] [next]"]}
      - {metadata: {role: addressed}, sentences: &another ["[<tell>|suggest] another [one|idea|suggestion]"]}
      - {metadata: {role: interjection}, sentences: *another}
  lesson:
    data:
      - metadata: {role: addressed}
        sentences: ["teach (me|us)", "(lesson|tutorial)", "explain (the rules|the game|how to play)"]
  ask_odds:
    data:
      - metadata: {role: addressed}
        sentences: ["[what are] [my|the|our|her|his] (odds|chances)", "what (is|are) (my|the) (chance|probability)"]
  end_game:
    data:
      - metadata: {role: addressed}
        sentences:
          - "(end|finish|conclude|close|wrap up|stop) <game>"
          - "<game> (is over|is finished|is done|ends|over)"
          - "(we are|we have) (done|finished) (playing|with <game>|for (tonight|today|the night))"
          - "(that is the|it is the) end of <game>"
          - "call it a (night|day|game)"
