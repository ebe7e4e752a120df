# Making the cast and its details.
language: en
lists:
  any_field:
    values:
      - nickname
      - {in: (description|story), out: about}
      - {in: (stand in|stand in token|token), out: stand_in}
intents:
  save_table:
    data:
      - metadata: {role: addressed}
        sentences: ["(save|export|write out) (the|this|our) (table|characters)"]
  choose_game:
    data:
      - metadata: {role: addressed}
        sentences:
          - "[let us|we will] (play|playing|switch to|start|begin) [a game of] {game}"
          - "[let us|we will|can we] play the (one|game) (with|about) [the] {game}"
  join_game:
    data:
      - metadata: {role: addressed}
        sentences: ["(add|use|play with|with) [the] {game}"]
  add_character:
    data:
      - metadata: {role: addressed}
        slots: {own: true}
        sentences: ["(i am|i will be|my name <is>|my character <is>|i play|i will play|i am playing|call me) [called] {new_name:name}"]
      - metadata: {role: addressed}
        sentences: ["add [a] [new] [character|player|heroine|minion] [called|named] {text:name}", "add (a|another) [new] (character|player|heroine|minion)"]
  ready_made:
    data:
      - metadata: {role: addressed}
        sentences: &ready_made
          - "[<tell>|i will (have|take)|(can|may) i have|add] [a|another] (ready made|readymade|pre made|premade|pregen) [one|character|heroine|minion]"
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
        sentences: &spell_name ["[it is|that is|my name is|{player:who} [s name] is] (spelled|spelt|spell it|spell that) {text:letters}"]
      - metadata: {role: interjection}
        sentences: *spell_name
  set_detail:
    data:
      - metadata: {role: addressed}
        sentences: ["{player:who} [s] {any_field:field} is {text:value}"]
      - metadata: {role: addressed, ends_clause: true}
        sentences: ["change {player:who} [s] {any_field:field}"]
      - metadata: {role: addressed}
        slots: {field: sounds_like}
        sentences: ["{player:who} [s] [name] (sounds like|is pronounced) {text:value}"]
      - metadata: {role: addressed}
        slots: {field: nickname}
        sentences: ["{player:who} (is also called|is known as|goes by|go by) {text:value}"]
      - metadata: {role: addressed}
        slots: {field: player}
        sentences: ["{player:who} ([s] player is|is played by|belongs to) {new_name:value}"]
  interview:
    data:
      - metadata: {role: addressed}
        sentences: ["[the] interview", "interview {player:only}", "ask (me|us) the questions"]
      - {metadata: {role: addressed}, slots: {full: true}, sentences: ["[the] (full|long) interview"]}
  begin:
    data:
      - metadata: {role: addressed}
        sentences: &begin ["(let us|we can|we will|ready to|time to) (begin|start|play)", "(begin|start) <game>", "that is (everyone|everybody|all of us)", "we are (ready|all here|all set|good to go)"]
      - metadata: {role: alias}
        sentences: ["(begin|start)"]
      - metadata: {role: interjection}
        sentences: *begin
  read_back:
    data:
      - metadata: {role: addressed}
        sentences:
          - "what (have you|have we|do you have|did you|do we have) [got|get|caught|catch|written|written down|got down] [so far|there|down] [for {player:who}]"
          - "read [us|me] [back] (the sheets|our sheets|the characters|our characters|what you have [got]) [back]"
          - "read (it|that|them|those|everything) [all] back"
          - "who (have you|have we) got [so far]"
  ask_missing:
    data:
      - metadata: {role: addressed}
        sentences:
          - "what (are we|are you|am i|is) [still] missing [for {player:who}]"
          - "what is {player:who} [still] missing"
          - "what (do we|do you) still need"
          - "(is|are we|are you) [there] (anything [still] missing|missing anything)"
          - "what is (still blank|left to fill in)"
