# What can be said in Society.
language: en
# {0} and {1} are players' names.
hints: [Fault, Virtue, respite, gossip, rumour]
contrasts: [[spread, confide], [first, second, third]]
expansion_rules:
  map: "[the|our] [relationship] (map [of (lovers and wants|wants|relationships)]|relationships|lovers and wants)"
  unwant: (remove|delete|drop|strike|strike out|cross out|cross off|erase|forget|cancel|scrap|clear|get rid of|take away|take out)
  give: (give|gives|giving)
  take: (take|takes|taking)
  put: (put|puts|putting|place|places|placing|set|sets|setting|lay|lays|laying|slide|slides|sliding|drop|drops)
  hand: (give|gives|giving|hand|hands|handing|pass|passes|passing|send|sends|sending)
  return: (return|returns|returning|release|releases|releasing|surrender|surrenders|relinquish|relinquishes|restore|restores|restoring)
  phone: "[cell|mobile] (phone|telephone|mobile|stand in)"
  their_phone: ({person:owner} [s] <phone>|(her|your) <phone>|the <phone> (of|belonging to) {person:owner})
  table: "[down|back] (on|on to|to|upon|in the middle of) the table"
  me: (me|her|him)
  vice: (arrogance|avarice|conceit|cowardice|curiosity|cynicism|envy|extravagance|failing|flaw|folly|gluttony|greed|impatience|impulsiveness|indiscretion|jealousy|laziness|nosiness|obstinacy|prejudice|pride|recklessness|selfishness|sharp tongue|snobbery|spite|stubbornness|temper|vanity|vice|weakness|wilfulness)
  respite: "[brief|short|much needed|well earned|long] respite"
  health: (for|on account of|for the sake of|for the good of|to recover|to restore|to mend) <her> [delicate|failing] (health|nerves)
  rumour: "[a|the|some|my|her|this|that|a bit of|a piece of] [false|vicious|malicious|scandalous|juicy] (rumour|rumours|gossip|misinformation|falsehood|lie|lies)"
  spread: (spread|spreads|spreading|circulate|circulates|circulating|put about|puts about)
  confide: (confide|confides|confiding)
  tell_one: (tell|tells|telling|whisper|whispers|whispering|share|shares|sharing|feed|feeds)
  privately: (alone|privately|in private|in confidence|in secret|only|herself)
  point: "[{ordinal:number}|next|last|final] plot point [[number] {number:number}]"
  reach: (reach|reaches|reaching|reached|hit|hits|earn|earns|earned|achieve|achieves|achieved|complete|completes|completed|get|gets|mark|marks|marking|mark off|marks off|marking off|tick off|ticks off|ticking off|claim|claims|claiming|cross off|check off)
  mark: (mark|marking|tick|ticking|check|cross|record) [off|down]
lists:
  society_topic:
    values:
      - {in: "(virtue|virtues)", out: virtue}
      - {in: "(fault|faults|blame|blaming|giving in)", out: fault}
      - {in: "(custody|phone|phones|narrating|hostages)", out: custody}
      - {in: "(return|returns|returning [a phone]|convention|conventions)", out: returning}
      - {in: "(respite|respites)", out: respite}
      - {in: "(gossip|rumour|rumours)", out: gossip}
      - {in: "(want|wants|map|relationship map)", out: wants}
      - {in: "(plot point|plot points|ending)", out: plot_points}
      - {in: "(honorific|honorifics|titles)", out: honorifics}
      - {in: "(lover|lovers|heroine|heroines)", out: lovers}
  ordinal: {values: [{in: first, out: 1}, {in: second, out: 2}, {in: third, out: 3}, {in: fourth, out: 4}]}
  society_field:
    values:
      - lover
      - virtue
      - fault
      - {in: (reason for being (unmarried|unwed|single)), out: unmarried_because}
  idea: {values: [{in: (rumour|gossip), out: rumour}, convention]}
intents:
  give_in:
    data:
      - metadata: {needs: [blamed]}
        sentences:
          - "{subject:who} <give> (in to|in|way to|myself over to|herself over to|myself up to|him to|and to) <her> fault"
          - "{subject:who} (yield|yields|yielding|succumb|succumbs|succumbing|surrender|surrenders|surrendering|submit|submits|submitting|cave|caves|caving|cave in|caves in|bow|bows|fall prey|falls prey) to <her> fault"
          - "{subject:who} (indulge|indulges|indulging|embrace|embraces|embracing|invoke|invokes|invoking|use|uses|using|play|plays|playing|act on|acts on|acting on) [in] <her> fault"
          - "{subject:who} (let|lets|letting) <her> fault (get the better of|take over|win|run away with|loose)"
          - "{player:who} [s] fault (gets|is getting|has got) the (better|best) of <me>"
          - "{player:who} [s] fault (takes over|overcomes <me>|wins)"
      - metadata: {needs: [blamed], ends_clause: true}
        sentences:
          - "{subject:who} (<give> (in|way)|yield|yields|yielding|surrender|surrenders|succumb|succumbs|succumbing|cave|caves|caving) to <her> <vice>"
      - metadata: {role: alias, needs: [blamed]}
        sentences: ["{subject:who} fault [{person:blamed}]"]
      - metadata: {role: detail}
        sentences:
          - "{person:blamed} [is the one] [who|that] [has|have|s] (made|makes|drove|forced|pushed|provoked|goaded|tempted|egged|dared|led|put|talked|driven|drives|is making|may) <me>"
          - "(blame|blames|blaming|blamed|accuse|accuses|blame it on|blames it on|blaming it on|pin it on|pins it on) {person:blamed}"
          - "blame [for (it|this|that)] [lies|falls|goes|rests|is] [squarely|firmly] (on|upon|with|to|at the feet of) {person:blamed}"
          - "{person:blamed} [who] <is> [the one] (to blame|responsible|at fault|the cause|the reason|the culprit)"
          - "{person:blamed} (gets|takes|can take) the blame"
          - "(because of|thanks to|on account of|owing to|down to|courtesy of) {person:blamed}"
          - "(it is|it was|this is|that is|all) {person:blamed} [s] (fault|doing)"
          - "(<take>|seize|seizes|claim|claims|grab|grabs|have) {player:blamed} [s] <phone>"
          - "(hold|holds) {person:blamed} responsible"
          - "(name|names|point at|points at|point the finger at|points the finger at) {player:blamed}"
  display_virtue:
    data:
      - sentences:
          - "{subject:who} (display|displays|displaying|show|shows|showing|demonstrate|demonstrates|demonstrating|exhibit|exhibits|exhibiting|use|uses|using|invoke|invokes|invoking|reveal|reveals|revealing|exercise|exercises|exercising|prove|proves|proving|play|plays|playing|flaunt|flaunts|showcase|showcases|call on|calls on|call upon|draw on|draws on) [off|{person:_}] <her> virtue"
          - "{subject:who} (make|makes|making|give|gives|put on|puts on) a (display|show) of <her> virtue"
          - "{subject:who} (<put>|have|has) <her> virtue on (display|show)"
          - "{subject:who} (let|lets|letting) <her> virtue (shine|show)"
          - "{player:who} [s] virtue (is on (display|show)|shines|shows)"
          - "(that is|this is|it is|here is) a (display|show) of {player:who} [s] virtue"
      - metadata: {role: alias}
        sentences: ["{subject:who} virtue"]
  return_phone:
    data:
      - metadata: {rest: convention, needs: [convention]}
        sentences:
          - "{subject:who} <return> <their_phone> [<table>]"
          - "{subject:who} <return> {person:owner} <her> <phone> [<table>]"
          - "{subject:who} <return> the <phone> to {person:owner}"
          - "{subject:who} (<return>|<put>) (the|this|that) <phone> back <table>"
          - "{subject:who} <return> (the|this|that) <phone> <table>"
          - "{subject:who} (<hand>|<put>) <their_phone> back [<table>|to {person:owner}]"
          - "{subject:who} (<hand>|<put>) back <their_phone> [<table>]"
          - "{subject:who} <hand> {person:owner} (<her> <phone> back|back <her> <phone>)"
          - "{subject:who} <put> {person:owner} [s] <phone> <table>"
      - metadata: {rest: convention, needs: [convention]}
        slots: {who: $speaker}
        sentences:
          - "{person:owner} [s] <phone> (goes|is going|can go) (back [<table>]|<table>)"
          - "{player:owner} (can|may) have <her> <phone> back"
          - "{player:owner} [you (can|may)] (have|take) your <phone> back"
      - metadata: {role: alias, rest: convention, needs: [convention]}
        sentences: ["{subject:who} return [{person:owner}]"]
      - metadata: {role: detail}
        sentences: ["{player:owner}"]
      - metadata: {role: reply}
        slots: {convention: that one}
        sentences:
          - "[yes] [[i will|let us] (take|use|go with|have)] (that one|yours|your (one|idea|suggestion)|(what|the one) you (said|suggested)) [will do]"
          - "[yes] [i will|let us] (take|use|go with) that"
          - "(yes|yeah|perfect|that will do)"
  respite:
    data:
      - sentences:
          - "{subject:who} (<take>|claim|claims|claiming|seek|seeks|seeking|call|calls|calling|declare|declares|use|uses|using|invoke|invokes|go for|goes for|go on|goes on|retire for|retires for|withdraw for|withdraws for|call for) [<a>] <respite> [<health>]"
          - "{subject:who} (need|needs|require|requires|have|having) <a> <respite> <health>"
          - "{subject:who} (have|has|having) <her> <respite>"
          - "{subject:who} (withdraw|withdraws|withdrawing|retire|retires|retiring|retreat|retreats) [from (society|company)|to <her> (room|bed|chamber)|to the (country|seaside|sea)|to {text:_}] <health>"
          - "{someone:who} [it is] time for (a|my) <respite>"
          - "[a] respite for {player:who}"
      - metadata: {role: alias}
        sentences: ["{subject:who} respite"]
      - metadata: {role: detail}
        sentences: ["for {player:who} [s] health"]
  gossip:
    data:
      - slots: {kind: spread}
        metadata: {rest: rumour}
        sentences:
          - "{subject:who} (<spread>|start|starts|starting) <rumour> [about {person:_}]"
          - "{subject:who} (<spread> (it|word|the word|the story|a story)|(put|puts|putting) it) (about|around|round|that)"
          - "{subject:who} (choose|chooses|pick|picks|opt|opts|go with|going with|take|takes) [to|the] (spread|spreading)"
          - "{subject:who} <tell_one> (everyone|everybody|the others|the whole (town|village|room|county|parish)) <rumour>"
          - "(for|as) [the|my|her] gossip [i [will|shall]|{player:_}] (<spread>|<tell_one> (everyone|everybody|the others))"
      - slots: {kind: confide}
        metadata: {rest: rumour}
        sentences:
          - "{subject:who} <confide> (<rumour> [(to|in) ({person:_}|her)]|(in|to) ({person:_}|her) [<rumour>])"
          - "{subject:who} (choose|chooses|pick|picks|opt|opts|go with|going with|take|takes) [to|the] (confide|confiding)"
          - "{subject:who} <confide> it"
          - "{subject:who} <tell_one> ({player:_}|her) <rumour> [<privately>]"
          - "{subject:who} <tell_one> <rumour> (to|with) ({player:_}|her) [<privately>]"
          - "(for|as) [the|my|her] gossip [i [will|shall]|{player:_}] (<confide>|<tell_one> her)"
      - slots: {kind: spread}
        metadata: {role: reply}
        sentences: ["[i [will|shall|choose to]] spread [one|it (about|around)]", "[i [will|shall|choose to]] spread [it|one] [about|around] that {text:rumour}", "the (first|former) [one]", "tell (everyone|the others)"]
      - slots: {kind: confide}
        metadata: {role: reply}
        sentences: ["[i [will|shall|choose to]] confide [it|one] [(in|to) her] [that {text:rumour}]", "the (second|latter) [one]", "tell her"]
      - slots: {kind: spread, suggested: true}
        metadata: {role: reply}
        sentences: ["[yes] [i will] spread (that [one|rumour]|yours)"]
      - slots: {kind: confide, suggested: true}
        metadata: {role: reply}
        sentences: ["[yes] [i will] confide (that [one|rumour]|yours)"]
      - {slots: {kind: spread, suggested: perhaps}, metadata: {role: reply}, sentences: ["[yes] [i will] spread it"]}
      - {slots: {kind: spread}, metadata: {role: alias}, sentences: [spread]}
      - {slots: {kind: confide}, metadata: {role: alias}, sentences: [confide]}
  plot_point:
    data:
      - sentences:
          - "{subject:who} <reach> [<a>] <point>"
          - "{someone:_} <mark> [<a>] <point> [off] for {person:who}"
          - "{someone:_} <mark> {person:who} [s] <point>"
          - "{someone:_} (give|award) {person:who} [<a>] <point>"
          - "(that is|that was|this is|there is|there goes|that counts as|that makes|that completes) {person:who} [s] <point>"
          - "[that is|that makes|that counts as] [<a>] <point> [reached|done] (for|to) {person:who}"
          - "{person:who} [s] <point> [is|has been] (reached|done|complete|completed|marked|achieved|earned)"
      - metadata: {role: alias}
        sentences: ["{someone:who} [mark] [<a>] <point> [[for] {person:who}]"]
  set_custody:
    data:
      - metadata: {role: addressed}
        sentences:
          - "(give|move|pass|hand) {person:owner} [s] <phone> to {person:holder}"
          - "{person:holder} (has|have|holds|hold|is holding|should have) {person:owner} [s] <phone>"
          - "{person:owner} [s] <phone> (is|goes|should be) (with|to|held by) {person:holder}"
      - metadata: {role: addressed}
        slots: {to_table: true}
        sentences: ["{person:owner} [s] <phone> (is|should be|belongs) <table>", "(put|move|set) {person:owner} [s] <phone> <table>"]
      - metadata: {role: addressed}
        slots: {to_table: true, all: true}
        sentences: ["[put] all [the] phones [are] <table>"]
  ask_custody:
    data:
      - metadata: {role: addressed}
        sentences:
          - "who (has|is holding|holds|has got|is got|took|have|is|has taken|has custody of|got) {person:owner} [s] <phone>"
          - "(where is|where did|what happened to|what has become of) {person:owner} [s] <phone>"
          - "where {person:owner} [s] <phone> is"
          - "(does|is|has) (anyone|anybody|someone|somebody) (have|hold|holding|got) {person:owner} [s] <phone>"
          - "is {person:owner} [s] <phone> [still] (<table>|free|taken)"
          - "who (has|holds|is holding) (which|whose|what|the) (phone|phones)"
          - "where are (the|our|all the) phones"
      - metadata: {role: alias}
        sentences: ["(phones|custody)"]
  ask_held:
    data:
      - metadata: {role: addressed}
        sentences: ["(what|whose|which|who is|how many) [phone|phones] (do|does|am|is|have|has) {person:who} (hold|holding|have|got)"]
  ask_narrate:
    data:
      - metadata: {role: addressed}
        sentences:
          - "(may|can|could) {person:who} (narrate|direct|control|speak for) [for] ({person:other}|her) [s actions]"
          - "(am|is) {person:who} allowed to (narrate|direct|control) ({person:other}|her)"
          - "(who|whom) (may|can) {person:who} [not] (narrate|direct|control)"
  ask_wants:
    data:
      - metadata: {role: addressed}
        sentences:
          - "what (does|do) {person:who} want"
          - "what [is it] {person:who} (wants|want)"
          - "(what are|<tell> [of|about]|list|read [out]) {person:who} [s] wants"
          - "what (is|am) {person:who} after"
      - metadata: {role: addressed}
        slots: {wanted_of: true}
        sentences: ["what is wanted (of|from) {person:who}", "what (does|do) (everyone|everybody|people|they|the others|anyone) want (of|from) {person:who}", "who wants (what|something|anything) (of|from) {person:who}"]
  honorific_slip:
    data:
      - metadata: {role: aside}
        sentences:
          - "[oh|dear|dearest|my dear|but|now|come|well|hey|please] {player:addressed}"
          - "(you think|you say|thank you|do you|are you|will you|would you) {player:addressed}"
          - "[oh|dear|dearest|hey] {player:addressed} (you|your|how|what|why|where|do|could|would|will you|can|come|pass|put|give|sit|get|let|tell|please|stop|look|are you|have you|dear|darling|my dear)"
  set_detail:
    data:
      - metadata: {role: addressed, ends_clause: true}
        sentences: ["change {player:who} [s] {society_field:field}"]
      - metadata: {role: addressed}
        sentences:
          - "[set] {player:who} [s] {society_field:field} (is|to|will be) {text:value}"
      - metadata: {role: addressed}
        slots: {field: unmarried_because}
        sentences: ["{player:who} (is|am) (unmarried|unwed|single) because {text:value}"]
      - metadata: {role: addressed}
        slots: {field: plot_points}
        sentences: ["{player:who} [s] {ordinal:item} plot point is {text:value}", "{player:who} [s] plot points are {text:value}"]
      - metadata: {role: addressed}
        slots: {field: stand_in, value: token}
        sentences: ["{player:who} (need|needs|use|uses) a stand in", "{player:who} (need|needs|must keep|keep|keeps) <her> <phone>"]
  set_want:
    data:
      - metadata: {role: addressed}
        sentences: ["{person:from} (wants|want) {text:want} (from|of) {person:of}", "(from|of) {person:of} {person:from} (wants|want) {text:want}"]
  remove_want:
    data:
      - metadata: {role: addressed}
        sentences:
          - "{person:from} (no longer wants|no longer want|does not want|do not want|has stopped wanting) (anything|{text:want}) [(from|of) {person:of}] [any more|anymore|any longer]"
          - "{person:from} (wants|want) nothing [more] (from|of) {person:of} [any more|anymore]"
          - "<unwant> {person:from} [s] want [(from|of|on) {person:of}] [(from|off) the map]"
          - "<unwant> {person:from} [s] want (for|about) {text:want}"
          - "<unwant> what {person:from} (wants|want) [(from|of) {person:of}]"
          - "<unwant> the want (from {person:from} (to|of|on)|between {person:from} and) {person:of}"
          - "<unwant> the want (about|for|of) {text:want}"
          - "<unwant> the want that {person:from} (has (of|on|for)|wants {text:want} (from|of)) {person:of}"
          - "<unwant> (that|the last|a) want"
          - "take {person:from} [s] want [(from|of) {person:of}] off the map"
  ask_map:
    data:
      - metadata: {role: addressed}
        sentences:
          - "(<tell>|read [out]|describe|go (through|over)|run through|what is [on]|(can|could|may) (we|i) hear|let us hear|(walk|take) (me|us) through|remind (me|us) of) <map> [(for|of|around) {person:who}]"
          - "(<tell>|read [out]|describe|what (is|are) [on]) {person:who} [s] (map|part of the map|corner of the map|relationships)"
          - "where (does|do|is|am) {person:who} [stand|fit] (on|in) <map>"
          - "who wants what [from (whom|who)]"
          - "(<tell>|read [out]|list|what are) [all] the wants"
      - {metadata: {role: alias}, sentences: ["<map> [for {person:who}]"]}
  suggest:
    data:
      - metadata: {role: addressed}
        sentences: ["(suggest|<tell>|i need) (a|some) {idea:kind} [(about|for) {player:who}]"]
  ask_fact:
    data:
      - metadata: {role: addressed}
        sentences: ["(who|what) is {player:who} [s] {society_field:field}", "whose {society_field:field} is {person:who}"]
      - {metadata: {role: addressed}, slots: {field: unmarried_because}, sentences: ["why (is|am) {player:who} (unwed|unmarried|single)"]}
      - {metadata: {role: addressed}, slots: {field: plot_points}, sentences: ["what are {player:who} [s] plot points"]}
      - {metadata: {role: addressed}, slots: {field: next_plot_point}, sentences: ["what is {player:who} [s] next plot point"]}
      - {metadata: {role: addressed}, slots: {field: rumours}, sentences: ["what are people saying [about {player:who}]", "what is the [latest] gossip"]}
      - {metadata: {role: addressed}, slots: {field: conventions}, sentences: ["which conventions have been broken"]}
      - {metadata: {role: addressed}, slots: {field: manners, rank: most}, sentences: ["who has the best manners"]}
  explain:
    data:
      - metadata: {role: addressed}
        sentences: ["<explain> {society_topic:topic}"]
      - {metadata: {role: addressed}, slots: {topic: recovering}, sentences: ["how (do|does|can) {player:_} get <her> <phone> back"]}
