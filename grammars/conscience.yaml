# What can be said wherever the Conscience Bag is in play.
language: en
hints: [bag, tokens, gut, meditate, atrocity]
contrasts: [[white, black], [keep, discard], [follow, defy, resist]]
expansion_rules:
  task_die: (d {number:sides} [s]|{number:sides} sided [die|dice])
  or_more: (or (more|higher|better|above|over)|and (up|above|over)|plus)
  succeeding: ((success|succeeding|[we|you] succeed) [is] (on|from|at) [a|an] {number:success} [<or_more>]|[a|an] {number:success} [<or_more>] (succeeds|is a success|to succeed))
  bag: "[<a>|{player:_} [s]] [conscience] bag"
  draw: (draw|draws|drawing)
  gut_draw: (gut|conscience|bag) (draw|check)
  make: (make|makes|making|do|does|doing|take|takes|taking|need|needs|have|call|call for)
  gut: (<her>|the|that) (gut|guts|conscience|gut feeling|gut instinct)
  token: (token|tokens|stone|stones|bead|beads)
  tokens: "([<her>|the|them|those|these|that|this|both|all] [drawn|{number:_}] [white|black] <token>|(<her>|the|that) run)"
  amount: "[{number:count}|a|an|another|one more] [more]"
  coloured: <amount> {colour} [<token>|one|ones]
  coloured_token: <amount> {colour} <token>
  add: (add|adds|adding|put|puts|putting|drop|drops|dropping|give|gives|giving|award|awards|awarding|pop|slip|toss|throw|place)
  get: (get|gets|getting|take|takes|taking|earn|earns|earned|gain|gains|receive|receives|deserves|deserve|add|adds|adding)
  successes: "{number:count} (success|successes|degrees|degree)"
  persuade: (counsel|counsels|counselling|persuade|persuades|persuading)
  contest: "[a|the] blind (contest|conflict|challenge)"
  against: (against|versus|with|and|v)
  atrocity: "(an|the|this|that) [awful|absolute|real] atrocity"
  send: (send|sends|sending|put|puts|putting|return|returns|returning|toss|tosses|throw|throws|give|gives|drop|drops)
lists:
  conscience_topic:
    values:
      - {in: "(bag|bags|conscience bag|aspiration|desire)", out: bag}
      - {in: "(token|tokens)", out: tokens}
      - {in: "[gut] (draw|draws|drawing|strength)", out: draw}
      - {in: "(following|defying|follow|defy|task roll|plain roll)", out: following}
      - {in: "(keeping|discarding|keep|discard)", out: keeping}
      - {in: "(counsel|persuasion|tempting)", out: counsel}
      - {in: "(meditation|meditating)", out: meditation}
      - {in: "(atrocity|atrocities)", out: atrocity}
      - {in: "[blind] (contest|contests|stake|stakes|purse)", out: contest}
  colour: {values: [white, black]}
  colour_meant: {values: [{in: "[noble] aspiration", out: white}, {in: "[dark] desire", out: black}]}
  gm: {values: [{in: "[the] (gm|g m|game master)", out: GM}]}
  conscience_field:
    values:
      - {in: "[noble] aspiration", out: noble_aspiration}
      - {in: "[dark] desire", out: dark_desire}
intents:
  draw:
    data:
      - sentences:
          - "{subject:who} (<draw>|pull|pulls|pulling) [<a> <token>|<token>] (from|out of) (<her>|the|{player:_} [s]) conscience [bag]"
          - "{subject:who} <make> <a> <gut_draw>"
          - "{subject:who} (consult|consults|consulting|check|checks|checking|test|tests) (<her>|the) (gut|conscience) [bag]"
          - "let us see what {player:who} [s] (gut|conscience|bag) (says|has to say)"
          - "{subject:who} <draw> (for|on) <gut>"
          - "[that is|it is|time for|this is|this calls for|let us have|i call for|i want|i am calling|i am calling for|we need|i need|that calls for|i call] [a] <gut_draw> [please] (for|from|on|by) {person:who}"
          - "{player:who} [i|we] (need|want|give me|let us have|it is time for|time for|that is) a <gut_draw> [from you]"
          - "[it is] time for a <gut_draw> {player:who}"
          - "{subject:who} <draw> <her> <token>"
          - "{player:who} [a] <gut_draw>"
      - metadata: {ends_clause: true}
        sentences:
          - "{subject:who} <draw> [<a> <token>|<token>] (from|out of) <bag> [to (see|find out|decide)]"
          - "{subject:who} (reach|reaches|reaching|dip|dips|go|goes) (in to|to) <bag> and <draw>"
          - "{someone:who} (make|give me) a <gut_draw> [please]"
          - "{someone:who} [it is] time (for a <gut_draw>|to draw from <bag>)"
      - metadata: {role: alias}
        sentences: ["{someone:who} [gut] draw [[for] {person:who}]"]
  follow:
    data:
      - sentences:
          - "{subject:who} (follow|follows|following|trust|trusts|trusting|obey|obeys|obeying|heed|heeds|heeding|(go|goes|going|stick|sticks|sticking) with|(listen|listens|listening) to) <gut>"
          - "{subject:who} (do|does|doing) what <gut> (says|tells|wants)"
          - "{subject:who} (follow|follows|following) the (draw|bag|tokens)"
      - metadata: {role: reply}
        sentences: ["[i [will]] (follow|go with) [it|that]"]
      - {metadata: {role: alias}, sentences: [follow]}
  resist:
    data:
      - sentences:
          - "{subject:who} (defy|defies|defying|resist|resists|resisting|ignore|ignores|ignoring|fight|fights|fighting|overrule|overrules|override|overrides|deny|denies|(go|goes|going|act|acts|acting|fight|fights) against) (<gut>|the draw)"
      - metadata: {role: reply}
        sentences: ["[i [will]] (defy|resist|go against) [it|that]"]
      - {metadata: {role: alias}, sentences: [defy]}
  keep_tokens:
    data:
      - sentences:
          - "{someone:who} (keep|keeps|keeping|(hold|holds|holding|hang|hangs|hanging) on to) <tokens>"
          - "{someone:who} <send> <tokens> [back] (in|in to|to) <bag>"
          - "{someone:who} <tokens> (go|goes|can go|are going|stay|stays|can stay) [back] (in|in to|to) <bag>"
      - metadata: {role: reply}
        sentences: ["[i [will]] keep [them|it]", "[put them] back in (the|my) bag"]
      - {metadata: {role: alias}, sentences: [keep]}
  discard_tokens:
    data:
      - sentences:
          - "{someone:who} (discard|discards|discarding|ditch|ditches|dump|dumps|(get|gets|getting) rid of|(throw|throws|throwing|toss|tosses) (away|out)|(give|gives|giving) up|let go of) <tokens>"
          - "{someone:who} (<send>|throwing|tossing) <tokens> (away|out|[back] (in|in to|to) the [common] pool)"
          - "{someone:who} <send> (them|those|these) [back] (in|in to|to) the [common] pool"
          - "{someone:who} <tokens> (go|goes|can go|are going) [back] (in|in to|to) the [common] pool"
      - metadata: {role: reply}
        sentences: ["[i [will]] discard [them|it]", "[to] the pool"]
      - {metadata: {role: alias}, sentences: [discard]}
  add_token:
    data:
      - sentences:
          - "{someone:_} <add> <coloured_token> (to|for|in|in to) {person:who} [s] [bag]"
          - "{someone:_} <add> <coloured> (to|for|in|in to) {player:who} [s] bag"
          - "{someone:_} <add> {person:who} <coloured_token>"
          - "{subject:who} <get> <coloured_token>"
          - "[that is|that is worth|that earns|that deserves|it is|that will be] <coloured_token> (for|to|in|in to|goes to|goes in|goes in to) {person:who}"
          - "(that|this|which) (earns|gets|costs) {person:who} <coloured_token>"
      - metadata: {ends_clause: true}
        sentences:
          - "{someone:_} (add|award) <coloured_token> [please]"
          - "{someone:_} <add> {player:who} (a|another|{number:count}) {colour} [one|ones] [for (that|this)]"
          - "{someone:_} <add> (a|another|{number:count}) {colour} [one|ones] (to|for) {player:who}"
          - "[that is] (a|another|{number:count}) {colour} [one|ones] (for|to|in|in to) {player:who} [s bag]"
          - "{someone:_} (add|give|award) ({number:count}|a|another) <token> (to|for) {player:who} [s bag]"
          - "({number:count}|a|another) <token> (to|for) {player:who}"
          - "{someone:_} (give|award) {player:who} ({number:count}|a|another) <token>"
      - metadata: {role: alias}
        sentences: ["[{number:count}] {colour} [for|to] {player:who}"]
      - metadata: {role: reply}
        sentences: ["[a] {colour} [one|<token>]"]
  remove_token:
    data:
      - sentences: ["{someone:_} (take|takes|remove|removes) <amount> [{colour}] <token> (out of|from) {player:who} [s] bag"]
      - metadata: {role: reply}
        sentences: ["[a] {colour} [one|<token>]"]
  persuade:
    data:
      - metadata: {absorbs: [add_token]}
        sentences:
          - "{subject:by} <persuade> {player:who}"
          - "{subject:by} (give|gives|giving|offer|offers|offering) ({player:who} [some|my|her|his] counsel|[some|my|her|his] counsel to {player:who})"
      - slots: {colour: black}
        sentences: ["{subject:by} (tempt|tempts|tempting) {player:who}"]
      - metadata: {role: alias}
        sentences: ["{someone:by} counsel {player:who}"]
      - metadata: {role: detail}
        sentences: &results
          - <successes>
          - "{number:count} {colour} [<token>]"
          - "(all|both|for|toward|towards|on|choosing|choose|in|add|adding|a|take|taking|pick|picking|going) {colour}"
          - "{colour} (<token>|please|<successes>)"
          - "<her> {colour_meant:colour}"
  meditate:
    data:
      - metadata: {ends_clause: true, absorbs: [add_token]}
        sentences:
          - "{subject:who} (meditate [s]|meditates|meditating)"
          - "{subject:who} (spend|spends|spending|pass|passes) <a> [long] (night|evening|morning|day|hour|watch|night watch|moment|while) (meditating|in meditation)"
          - "{subject:who} (do|does|doing|make|makes|begin|begins|start|starts|(sit|sits|sitting|kneel|kneels) in) [<a>] meditation"
          - "{subject:who} (sit|sits|kneel|kneels|settle|settles|stop|stops|take a moment|takes a moment|take time|takes time) [down] to meditate"
          - "[a] meditation for {player:who}"
      - metadata: {absorbs: [add_token]}
        sentences:
          - "{subject:who} (meditate [s]|meditates|meditating) [on|for|toward|towards|upon|with] (<coloured>|<successes>|<her> {colour_meant:colour})"
          - "{subject:who} (meditate [s]|meditates|meditating) (on|upon|by|beside|in|at|under|alone|until|through|over|before|with|out|up|down|inside|outside|near|quietly|all|for a|for an|for the)"
      - {metadata: {role: alias}, sentences: ["{subject:who} meditate [{colour}]"]}
      - metadata: {role: detail}
        sentences: *results
      - metadata: {role: reply}
        sentences: ["{colour}"]
  atrocity:
    data:
      - sentences:
          - "{subject:who} (witness|witnesses|witnessing|see|sees|seeing|behold|beholds|(bear|bears|is|am) [a] witness to) <atrocity>"
          - "{player:who} (has|have) [just] (witnessed|seen) <atrocity>"
          - "{subject:who} <make> an atrocity (draw|check)"
          - "{subject:who} <draw> for [an|the] atrocity"
          - "[that is|it is|this is|that counts as|time for] [an] atrocity [draw|check] for {person:who}"
      - {metadata: {role: alias}, sentences: ["{someone:who} atrocity [{player:who}]"]}
  contest:
    data:
      - metadata: {needs: [against]}
        sentences:
          - "{subject:who} (challenge|challenges|challenging) ({person:against}|{gm:against}) to (<contest>|a contest)"
          - "{subject:who} (challenge|challenging) you to <contest>"
          - "{subject:who} (start|starts|starting|call|calls|calling|call for|calls for|open|opens|declare|declares|enter|enters|want|wants|demand|demands|begin|begins|have|make|makes|propose|go in to|goes in to) <contest> [<against> ({person:against}|{gm:against})]"
          - "{subject:who} (take on|takes on|face|faces|go against|goes against|go up against|goes up against) ({person:against}|{gm:against}) in <contest>"
          - "[that is|it is|this is|time for|let us have|let us do|we have|we need|this calls for|(we will|let us) settle (it|this) with] <contest> [between|for|with] ({player:who}|{gm:who}) <against> ({person:against}|{gm:against})"
          - "({player:who}|{gm:who}) <against> ({player:against}|{gm:against}) [in|have|go to|enter|are having|are in|go in to] <contest>"
          - "{someone:who} <contest> (against|versus|with) ({person:against}|{gm:against})"
      - metadata: {role: alias}
        sentences: ["{subject:who} contest [against|with] ({person:against}|{gm:against})"]
      - metadata: {role: reply}
        sentences: ["{gm:against}"]
  stake:
    data:
      - metadata: {ends_clause: true}
        sentences:
          - "{subject:who} (stake|stakes|staking|staked) {number:count} [{colour:_}] [<token>]"
          - "{player:who} [s] stake (is|was) {number:count}"
          - "{gm:who} (stakes|staked) {number:count} [<token>]"
      - metadata: {role: reply}
        sentences:
          - "[i have|stake] {number:count} [{colour:_}] [<token>]"
          - "{colour:_} {number:count}"
  cancel_contest:
    data:
      - metadata: {role: addressed}
        sentences: ["(cancel|call off|drop|abandon) the [blind] contest"]
  task_roll:
    data:
      - sentences: ["{subject:who} (make|makes|making) a (plain|task) roll", "[a] (plain|task) roll for {player:who}"]
      - {metadata: {role: alias}, sentences: ["{someone:who} (plain|task) roll"]}
      - metadata: {role: addressed}
        sentences: ["{subject:who} (roll|rolls|rolling) to {text:_task}"]
  own_roll:
    data:
      - metadata: {role: alone}
        sentences: ["{player:who} rolled [a|an] {number:face}"]
  set_task_die:
    data:
      - metadata: {role: addressed}
        sentences:
          - "([we|we will|let us] (use|play with)|we are (using|playing with)|switch to) [a|an|the] <task_die> [for (tasks|task rolls|the bag|our rolls)] [[and|with] <succeeding>]"
          - "[set|change|make] (the|our) task (die|dice) [is|are|to] [a|an] <task_die> [[and|with] <succeeding>]"
          - "<succeeding>"
  set_detail:
    data:
      - metadata: {role: addressed, ends_clause: true}
        sentences: ["change {player:who} [s] {conscience_field:field}"]
      - metadata: {role: addressed}
        sentences: ["[set] {player:who} [s] {conscience_field:field} is {text:value}"]
  explain:
    data:
      - metadata: {role: addressed}
        sentences: ["<explain> {conscience_topic:topic}"]
  correct:
    data:
      - metadata: {role: alone}
        sentences: ["(<amend>|i mean|i meant|make that) [i (mean|meant|said)|make that] [a] {colour} [<token>|one]"]
  ask_fact:
    data:
      - {metadata: {role: addressed}, sentences: ["what is {player:who} [s] {conscience_field:field}"]}
      - {metadata: {role: addressed}, slots: {field: purse}, sentences: ["(what|how much) is [left] in {player:who} [s] purse"]}
      - {metadata: {role: addressed}, slots: {field: last_draw}, sentences: ["what did {player:who} draw"]}
  ask_bag:
    data:
      - metadata: {role: addressed}
        sentences: ["how many [white|black] <token>", "what is in <bag>"]
