# What can be said in Master.
language: en
hints: [overture, villainy, intimacy, sincerity]
roles: [villain]
contrasts: [[violence, villainy], [intimacy, desperation, sincerity], [more, less]]
expansion_rules:
  master: ({villain:_}|[the|my|her|his|their|our] (master|masters))
  order: (command|commands|order|orders|will|bidding|demand)
  resist: (resist|resists|resisting|defy|defies|defying|disobey|disobeys|disobeying|refuse|refuses|refusing|(stand|stands|standing) up to)
  commit: (commit|commits|committing|do|does|doing|use|uses|using|inflict|inflicts|perform|performs|choose|chooses|attempt|attempts|try|tries|declare|declares|roll|rolls|rolling|(resort|resorts|resorting|turn|turns|turning) to|(go|goes|going|roll|rolls|rolling) (with|for)|(engage|engages|engaging) in)
  act: "[an act of|some|a bit of|a piece of|a spot of|a|my|her|his|pure|plain|definitely|straight]"
  that_is: (this is going to be|that is going to be|it will be|this will be|this counts as|this one is|make it|that is|this is|it is|that will be|that counts as|that would be|call it|we will call that)
  victim: "[(against|on|upon|to|versus) {player:against}]"
  overture: "[an|my|her|his|another|the] (overture|overtures)"
  to_connection: (to|toward|towards|with|for) [my|her|his] [connection] {newcomer:connection}
  bonus_die: "[the|a|an] ({bonus} (die|dice|bonus|bonus die|d {number:_})|(bonus die|bonus|die|d {number:_}) (for|of) {bonus})"
  award: (give|gives|giving|award|awards|awarding|grant|grants|granting|hand|handing)
  earn: (get|gets|getting|take|takes|earn|earns|earned|has earned|have earned|receive|receives|deserve|deserves|gain|gains|can have|may have|can take|have|has|wins|claim|claims|add|adds)
  human: "{trait} [than|and] human [trait]"
  roll: (roll|rolls|rolling)
  conflict: (the|this|that|our) conflict
  attribute_of: "{player:who} [s] {attribute}"
lists:
  master_topic:
    values:
      - {in: "(fear and reason|master|town)", out: fear}
      - {in: "(attributes|self loathing|weariness|love)", out: attributes}
      - {in: "(trait|traits|more than human|less than human)", out: traits}
      - {in: "(dice|pools|conflict|conflicts|tie|ties)", out: dice}
      - {in: "(bonus [die|dice]|intimacy|desperation|sincerity)", out: bonus}
      - {in: "(command|commands|resisting)", out: commands}
      - {in: "(overture|overtures|connection|connections)", out: overture}
      - {in: "violence", out: violence}
      - {in: "villainy", out: villainy}
      - {in: "minion (against|versus) minion", out: duel}
      - {in: "(aid|aiding|helping)", out: aid}
      - {in: "(capture|captivity)", out: captivity}
      - {in: "horror [revealed]", out: horror}
      - {in: "end game", out: endgame}
      - {in: "(epilogue|epilogues)", out: epilogues}
  bonus: {values: [intimacy, desperation, sincerity]}
  trait: {values: [more, {in: (less|lesson|lessen), out: less}]}
  opposition: {values: [{in: "the (town|townsfolk|opposition|other side|townspeople)", out: true}]}
  attribute:
    values: [{in: self loathing, out: self_loathing}, {in: (weariness|wariness), out: weariness}, love]
  rank: {values: [most, least]}
  direction: {values: [up, down]}
  table_attribute: {values: [{in: fear, out: master.fear}, reason]}
  master_field:
    values:
      - {in: "more than human [trait]", out: more_than_human}
      - {in: "less than human [trait]", out: less_than_human}
      - connections
  epilogue:
    values:
      - {in: "[find|finds] [a] place [among the townsfolk]|[the] townsfolk", out: place}
      - {in: "[serve|serves] [a] new master", out: new_master}
      - {in: "[is|am|be] killed|death", out: killed}
      - {in: "(wander|wanders|wandering) [away|off]|(give|gives) up", out: wanders}
      - {in: "[lost to] [the|my|their|her|his] [own] darkness", out: darkness}
      - {in: "[a] disappearance|disappear|disappears|vanish|vanishes", out: disappears}
      - {in: "[become|becomes] [a] [new] [source of] fear", out: fear}
intents:
  command_minion:
    data:
      - metadata: {rest: task}
        sentences: ["<master> (commands|orders) {player:who}", "<master> (gives|issues) {player:who} (a command|an order)"]
      - {metadata: {role: alias}, sentences: ["command {player:who}"]}
  obey:
    data:
      - metadata: {ends_clause: true}
        sentences: ["{subject:who} (obey|obeys|obeying|(submit|submits) to) (<master> [[s] <order>]|the <order>)"]
      - {metadata: {role: reply}, sentences: ["[i [will]] (obey|submit)", "{player:who} obeys", "i do not resist", "yes master"]}
      - {metadata: {role: alias}, sentences: ["{someone:who} obey"]}
  resist_master:
    data:
      - sentences:
          - "{subject:who} <resist> <master> [[s] <order>]"
          - "{subject:who} <resist> (the|his|her|this|that) (command|order)"
          - "{subject:who} (make|makes|making) a (resist|resistance) roll"
          - "{subject:who} (refuse|refuses|refusing) to obey (<master>|the <order>)"
          - "{subject:who} <roll> to resist [<master>]"
          - "[<that_is>] [a] (roll to resist [<master>]|(resist|resistance) roll) (for|from) {player:who}"
      - {metadata: {ends_clause: true}, sentences: ["{subject:who} (resisting|try to resist|tries to resist)"]}
      - {metadata: {role: reply}, sentences: ["[i [will]] (resist|refuse)", "{player:who} resists"]}
      - {metadata: {role: alias}, sentences: ["{someone:who} resist"]}
  violence:
    data:
      - sentences:
          - "{subject:who} <commit> <act> violence <victim>"
          - "{subject:who} <commit> <act> violence (against|on|upon|to) {villain:against}"
          - "{subject:who} (make|makes|making) a violence roll"
          - "{subject:who} (attack|attacks|attacking) {player:against}"
          - "[<that_is>] <act> violence [roll|conflict] (for|from|by) {player:who} <victim>"
      - metadata: {ends_clause: true}
        sentences: ["{someone:who} (<that_is> <act>|[it is] time for <act>|[as|in] an act of|as) violence [roll] [for (him|her|you|me)]"]
      - {metadata: {role: alias}, sentences: ["{someone:who} violence <victim>"]}
  villainy:
    data:
      - sentences:
          - "{subject:who} <commit> <act> villainy <victim>"
          - "{subject:who} (make|makes|making) a villainy roll"
          - "[<that_is>] <act> villainy [roll|conflict] (for|from|by) {player:who} <victim>"
      - metadata: {ends_clause: true}
        sentences: ["{someone:who} (<that_is> <act>|[it is] time for <act>|[as|in] an act of|as) villainy [roll] [for (him|her|you|me)]"]
      - {metadata: {role: alias}, sentences: ["{someone:who} villainy <victim>"]}
  overture:
    data:
      - metadata: {needs: [connection]}
        sentences:
          - "{subject:who} (make|makes|making|attempt|attempts|attempting|try|tries|trying|offer|offers|offering|do|does|doing|want|wants|would like|ask for|asks for|request|requests|risk|risks|extend|extends|<roll>) <overture> [scene] [<to_connection>]"
          - "[<that_is>] <overture> (for|from|by) {player:who} [<to_connection>]"
          - "{someone:who} [<that_is>|as|time for] <overture> (to|toward|towards) {extra:connection}"
          - "{someone:who} <that_is> <overture> <to_connection>"
          - "{subject:who} (reach|reaches|reaching) out to [my|her|his] [connection] {extra:connection}"
          - "{someone:who} (as|with) an overture"
          - "{player:who} [s] scene (<is>|will be) an overture [<to_connection>]"
      - {metadata: {role: alias}, sentences: ["{someone:who} overture [[to] {newcomer:connection}]"]}
      - metadata: {role: detail}
        sentences: ["{extra:connection}"]
  confront_master:
    data:
      - sentences: ["{subject:who} (confront|confronts|attack|attacks|attacking|strike at|strikes at|turn on|turns on|kill|kills) <master>"]
      - {metadata: {role: alias}, sentences: ["{someone:who} (confront|final conflict)"]}
  award_bonus:
    data:
      - sentences:
          - "{subject:who} <earn> <bonus_die>"
          - "{someone:_} <award> ({player:who}|{villain:who}|{opposition}|you) <bonus_die>"
          - "{someone:_} (<award>|add) (<bonus_die>|{bonus}) (to|for) ({player:who}|{villain:who}|{opposition})"
          - "[<that_is>|that is worth|that earns|that deserves] <bonus_die> (for|to|goes to) ({player:who}|{villain:who}|{opposition})"
          - "(that|this|which) (earns|gets|wins) ({player:who}|you) <bonus_die>"
          - "({villain:who}|{opposition}) <earn> <bonus_die>"
      - metadata: {ends_clause: true}
        sentences:
          - "{someone:_} <award> {player:who} {bonus}"
          - "{player:who} (gets|earns|takes) {bonus}"
          - "[<that_is>] {bonus} (for|to) {player:who}"
          - "(take|have|you get|that earns|that is worth) <bonus_die> [{player:who}]"
      - {metadata: {role: alias}, sentences: ["{bonus} [die] [[for] {player:who}]"]}
      - {metadata: {role: reply}, sentences: ["[the] {bonus} [die]"]}
  aid:
    data:
      - sentences:
          - "{subject:who} (aid|aids|aiding|assist|assists|assisting) {player:helped}"
          - "{subject:who} (lend|lends|lending|give|gives|giving|offer|offers|offering|add|adds) ([my|her|his|their|some] (aid|dice) to {player:helped}|{player:helped} [my|her|his|their|some] (aid|dice))"
          - "{subject:who} (come|comes|coming|go|goes|going|rush|rushes|rushing|run|runs|leap|leaps) to ({player:helped} [s] aid|the aid of {player:helped})"
          - "{subject:who} (step|steps|stepping|jump|jumps|jumping|move|moves|rush|rushes|pitch|pitches|join|joins|(throw|throws|put|puts) <her> dice) in to (aid|help|assist) {player:helped}"
          - "{subject:who} (help|helps|helping) {player:helped} [out] (with|in|on) (the|this|that|his|her) (roll|conflict|one)"
      - metadata: {ends_clause: true}
        sentences: ["{subject:who} (help|helps|helping) {player:helped} [out]"]
      - {metadata: {role: alias}, sentences: ["{someone:who} aid [{player:helped}]"]}
  invoke_trait:
    data:
      - sentences:
          - "{subject:who} (use|uses|using|invoke|invokes|invoking|activate|activates|trigger|triggers|triggering|play|plays|playing|(call|calls|calling|draw|draws|rely|relies|lean|leans) (on|upon)|(bring|brings|bringing) in) [<her>|the] <human>"
          - "{someone:_} (use|invoke|invoking|trigger|triggering|apply) {player:who} s <human>"
          - "{player:who} [s] <human> (kicks in|applies|comes in|takes over|triggers|takes effect|gets in the way|is in play|comes in to play|strikes|bites|is triggered|is kicking in)"
          - "(<that_is>|(that|this|which) (triggers|invokes|sets off|brings in)) {player:who} [s] <human>"
          - "<human> [applies|kicks in] (for|to) {player:who}"
      - {metadata: {role: alias}, sentences: ["{someone:who} <human>"]}
      - {metadata: {role: reply}, sentences: ["{trait} [than human]"]}
  roll_conflict:
    data:
      - sentences:
          - "{someone:_} (<roll> [for|out]|resolve|resolves|settle) <conflict>"
          - "{someone:_} <roll> (the|those) dice (for|on) <conflict>"
          - "[it is] time to (roll|resolve) <conflict>"
      - metadata: {ends_clause: true}
        sentences: ["roll conflict"]
      - metadata: {role: alone}
        sentences: ["[i|time to] roll [it|them|the dice|away|for it]"]
  own_dice:
    data:
      - metadata: {ends_clause: true}
        sentences:
          - "[the] totals [are] {number:mine} (to|against|and|versus) {number:theirs}"
          - "{subject:who} (rolled|rolls|scored|scores) {number:mine} (to|against|versus|and (the master|the town|they|he|{person:_}) [rolled|rolls|got|scored]) {number:theirs}"
      - metadata: {role: alone}
        sentences: ["{number:mine} (to|against|versus) {number:theirs}"]
  cancel_conflict:
    data:
      - metadata: {role: addressed}
        sentences: ["(cancel|call off|drop|abandon) <conflict>"]
  ask_dice:
    data:
      - metadata: {role: addressed}
        sentences: ["(what were|<tell>|read|read out) the [single|individual] dice", "what did (i|we|they|he|she) roll"]
  ask_attribute:
    data:
      - metadata: {role: addressed}
        sentences:
          - "(what is|<tell>|how high is) <attribute_of>"
          - "how much {attribute} (does|do|has|have) {player:who}"
          - "(what is|<tell>|how high is) [the] [master s|town s] {table_attribute:attribute}"
          - "who has the {rank} {attribute}"
      - {metadata: {role: addressed}, slots: {attribute: weariness}, sentences: ["who is the {rank} weary"]}
  ask_endgame:
    data:
      - metadata: {role: addressed}
        sentences: ["how (far|close|near) (is|am) {player:who} (from|to) [the] end game", "how (far|close|near) (are we (from|to)|is) the end game"]
  set_detail:
    data:
      - metadata: {role: addressed, ends_clause: true}
        sentences: ["change {player:who} [s] {master_field:field}"]
      - metadata: {role: addressed}
        sentences:
          - "[set|make] {player:who} [s] {attribute:field} [is|to|at] {number:value}"
          - "[set|make] [the] [master s|town s] {table_attribute:field} [is|to|at] {number:value}"
          - "{player:who} [s] {attribute:field} goes {direction} [by] {number:value}"
          - "(double|triple|halve) {player:who} [s] {attribute:field}"
          - "{player:who} [s] {master_field:field} (is|are) {text:value}"
      - metadata: {role: addressed}
        slots: {field: love}
        sentences: ["[set] {player:who} [s] love for {newcomer:connection} [is|to] {number:value}"]
      - {metadata: {role: addressed}, slots: {field: master.name}, sentences: ["the master [s name] is [called|named] {text:value}"]}
      - {metadata: {role: addressed}, slots: {field: master.needs}, sentences: ["the master needs {text:value}"]}
      - {metadata: {role: addressed}, slots: {field: master.wants}, sentences: ["the master wants {text:value}"]}
      - {metadata: {role: addressed}, slots: {field: town}, sentences: ["the town is [called|named] {text:value}"]}
  gain_connection:
    data:
      - sentences: ["{subject:who} (gain|gains|form|forms|make|makes) a [new] connection (to|with|called|named) {newcomer:connection}"]
  lose_connection:
    data:
      - sentences:
          - "{subject:who} (lose|loses) (<her>|the|a) connection [to|with] {person:connection}"
          - "({player:_} [s]|the) connection {extra:connection} (dies|is dead|is killed|has died)"
      - metadata: {role: addressed}
        slots: {dead: true}
        sentences: ["{extra:connection} (dies|is dead|is killed|has died|has been killed)"]
  choose_epilogue:
    data:
      - metadata: {role: reply}
        sentences: ["[{player:who}] [choose|chooses|will] {epilogue}"]
      - sentences: ["{player:who} [s] epilogue is [that] [i|she|he|they|to] {epilogue}", "for {player:who} [s] epilogue [i|she|he|they] [choose|chooses] {epilogue}"]
      - {metadata: {role: alias}, sentences: ["{someone:who} epilogue {epilogue}"]}
  next_epilogue:
    data:
      - {metadata: {ends_clause: true}, sentences: ["next epilogue"]}
      - metadata: {role: reply}
        sentences: ["(next [one]|[i am] done|finished|the end|that is (it|all)|go on|it is told)"]
  ask_fact:
    data:
      - {metadata: {role: addressed}, sentences: ["(what|who) (is|are) {player:who} [s] {master_field:field}"]}
      - {metadata: {role: addressed}, slots: {field: orders}, sentences: ["what was {player:who} told to do", "what are {player:who} [s] orders"]}
      - {metadata: {role: addressed}, slots: {field: master.needs}, sentences: ["what does <master> need"]}
      - {metadata: {role: addressed}, slots: {field: master.wants}, sentences: ["what does <master> want"]}
  suggest:
    data:
      - metadata: {role: addressed}
        slots: {kind: command}
        sentences:
          - "(suggest|<tell>|i need) (a command|an order) [for {player:who}]"
          - "what (should|could|might|shall) ({villain:_}|i) (demand|ask|require) (of|from) {player:who}"
  explain:
    data:
      - metadata: {role: addressed}
        sentences: ["<explain> {master_topic:topic}"]
  correct:
    data:
      - metadata: {role: alone}
        sentences: ["(<amend>|i mean|i meant|make that) [i (mean|meant|said)|make that] [the] {bonus} [die]"]
  help:
    data:
      - metadata: {role: addressed}
        sentences: ["what are (my|the) (epilogues|endings)"]
