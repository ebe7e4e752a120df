# Questions about a game file's own words. Its moves are learnt from their examples, and not from here.
# The file supplies the lists `own_track`, `shared_track`, `own_detail`, `own_thing`, `own_deck` and `own_topic`.
language: en
expansion_rules:
  level: "[level|score|track|total]"
  shared: "[the|our] {shared_track:field} [clock|track|level]"
  whose_track: "{player:who} [s] {own_track:field} <level>"
  signed: "[minus|negative|plus] {number:value}"
  how_many: "({number:value}|a|an) [more] [point of|points of]"
  possess: (has|have|has got|have got|holds|hold|is holding|am holding)
  so_far: "[got] [left|now|at the moment]"
lists:
  own_rank:
    values: [{in: (most|highest), out: most}, {in: (least|lowest|fewest), out: least}]
  own_direction:
    values: [{in: (goes up|rises|is up), out: up}, {in: (goes down|drops|falls|is down), out: down}]
intents:
  ask_fact:
    data:
      - metadata: {role: addressed}
        sentences:
          - "how (much|many) {own_track:field} (does|do|has|have|is on) {player:who} [have] <so_far>"
          - "(what is|what are|<tell>|how high is|where is) (<whose_track>|<shared>) [at] <so_far>"
          - "how (much|many) {shared_track:field} (is|are|is there|are there|do we have|have we) <so_far>"
          - "how (much|many) {own_track:field} (does|has) (everyone|everybody) [have] <so_far>"
          - "who has [got] the {own_rank:rank} {own_track:field}"
          - "(what|who) (is|are) {player:who} [s] {own_detail:field}"
          - "(who <possess>|where is) [the] {own_thing:field}"
      - metadata: {role: addressed}
        slots: {field: cards_left}
        sentences: ["how many {own_deck:_deck} (are|are there|do we have) <so_far>"]
      - metadata: {role: addressed}
        slots: {field: prompt}
        sentences: ["(what (is|was)|<tell>|read|repeat) (the|my|that) [last] (prompt|card) [again]"]
  explain:
    data:
      - metadata: {role: addressed}
        sentences:
          - "(explain|how (does|do)|tell (me|us) about|what (is|are) the (rule|rules) (for|on|about|of)) [a|an|the] {own_topic:topic} [move] [work]"
          - "what (does|do) [a|an|the] {own_topic:topic} [move] (do|mean|cost)"
          - "what (is|are) [a|an] {own_topic:topic}"
      - metadata: {role: addressed}
        slots: {topic: ending}
        sentences: ["how (do|can) (we|I|you) (win|lose) [the game]"]
      - metadata: {role: addressed}
        slots: {topic: credit}
        sentences: ["who (made|wrote|designed) (this|the) game"]
  status:
    data:
      - metadata: {role: addressed}
        sentences: ["((where|how|what) are|<tell>|read) (the|our) (clocks|tracks|scores)"]
  help:
    data:
      - metadata: {role: addressed}
        sentences: ["(what are|list|<tell>) (the|my|our) (moves|house rules)"]
  set_detail:
    data:
      - metadata: {role: addressed}
        sentences:
          - "[set|make|put|change] (<whose_track>|<shared>) [is|is at|is now|to|at|should be] <signed>"
          - "{player:who} (has|have|is at|am at|is on|am on|should have) <signed> {own_track:field}"
          - "(<whose_track>|<shared>) {own_direction:direction} [by] [{number:value}]"
      - metadata: {role: addressed, outright: true}
        sentences: ["{player:who} [s] {own_detail:field} (is|are) {text:value}"]
      - metadata: {role: addressed}
        slots: {direction: up}
        sentences:
          - "(give {player:who}|{player:who} (take|takes|gain|gains|get|gets|mark|marks)) [<how_many>] {own_track:field}"
          - "(add|mark) [<how_many>] {own_track:field} (to|for|on) {player:who}"
          - "add {number:value} to (<whose_track>|<shared>)"
          - "(raise|increase|tick|advance) [up] (<whose_track>|<shared>) [up] [[by] {number:value}]"
      - metadata: {role: addressed}
        slots: {direction: up, value: 2}
        sentences: ["(tick|advance) (<whose_track>|<shared>) twice"]
      - metadata: {role: addressed}
        slots: {direction: down}
        sentences:
          - "{player:who} (lose|loses|spend|spends|use|uses) [<how_many>] {own_track:field}"
          - "(take|remove) [<how_many>] {own_track:field} (from|off|away from) {player:who}"
          - "(take|remove) {number:value} (from|off) (<whose_track>|<shared>)"
          - "(lower|reduce|decrease) (<whose_track>|<shared>) [[by] {number:value}]"
      - metadata: {role: addressed}
        slots: {value: ""}
        sentences: ["reset (<whose_track>|<shared>)"]
      - metadata: {role: addressed}
        slots: {value: 0}
        sentences: ["clear (<whose_track>|<shared>)"]
  give_thing:
    data:
      - metadata: {role: addressed}
        sentences:
          - "({player:who} (<possess>|take|takes)|(give|hand|pass) {player:who}) [the] {own_thing:thing} [now]"
          - "[I] (give|hand|pass) [the] {own_thing:thing} to {player:who}"
      - metadata: {role: addressed}
        slots: {nobody: true}
        sentences: ["(nobody|no one) <possess> [the] {own_thing:thing} [now]"]
