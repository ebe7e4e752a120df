# What goes into the chronicle, and what comes out of it.
language: en
expansion_rules:
  chronicle: "[the|our|your|this] (chronicle|chronicles|write up|book|story|history|record|journal|diary|annals|log|manuscript)"
  the_chronicle: "[the|our|your] (chronicle|chronicles|write up)"
  last_words: "(that|this|it|those words|that (bit|line|part|remark|speech|one|sentence|quote)|(that|the|my|her|his) last (bit|line|part|remark|speech|sentence|words)|what (i|she|he|they|we|{person:_}) [just] said|(my|her|his|{person:_} s) words)"
  cut: (strike|cut|take|remove|delete|erase|drop|scrub|wipe|expunge|leave|keep|omit|cross|scratch)
  out_of: (from|out of|out from|off)
  write: (put|write|add|keep|save|get|stick|record|include|note|enter|jot|pop)
  our_words: (our words|what we say|our narration|our own words|the words|quotes|what we are saying)
intents:
  strike_words:
    data:
      - metadata: {role: addressed}
        slots: {or_undo: true}
        sentences: ["strike (that|it) [out]"]
      - metadata: {role: alone}
        sentences: ["strike that [(from|out of) <chronicle>]"]
      - metadata: {role: addressed}
        sentences:
          - "<cut> <last_words> <out_of> <chronicle>"
          - "(strike|cut|erase|delete|remove|scrub|omit|expunge|cross out) [out] (those words|that (bit|line|remark|speech|sentence|quote)|(that|the|my|her|his) last (line|remark|speech|sentence|words)|what (i|she|he|they|we|{person:_}) [just] said|(my|her|his|{person:_} s) words)"
          - "leave <last_words> out"
          - "do not (<write>|print|use) <last_words> [down] (in|in to|to) <chronicle>"
          - "do not (write|take) <last_words> down"
          - "do not (quote|record) (that|me|her|him) [on that]"
          - "(i|we) (do not want|would rather not have) <last_words> (in|going in) <chronicle>"
          - "<last_words> (is not for|does not go in|should not be in|should not go in|stays out of) <chronicle>"
          - "(that|this) (is|was) off the record"
      - metadata: {role: addressed, outright: true}
        sentences:
          - "<cut> [out] the (bit|part|line|words|passage) (about|with|where) {text:passage} <out_of> <chronicle>"
          - "(strike|cut|delete|remove|take out|leave out) the (bit|part|line|words|passage) (about|with|where) {text:passage}"
          - "(strike|cut|remove|delete|erase) {text:passage} from <the_chronicle>"
          - "take {text:passage} out of <the_chronicle>"
  chronicle_words:
    data:
      - metadata: {role: addressed}
        sentences:
          - "<write> <last_words> [down] (in|in to|to|for) <chronicle>"
          - "<last_words> (goes|is going|has to go|must go|should go|needs to go|belongs|has got to go|can go|should be|has to be) (in|in to) <chronicle>"
          - "[that is|this is] one for <chronicle>"
          - "(i|we) want <last_words> in <chronicle>"
          - "make sure <last_words> (is|goes|gets|ends up) (in|in to) <chronicle>"
          - "(chronicle|quote) (that|this|me on that|her on that|him on that)"
          - "(keep|save|remember) that (line|speech|quote|remark)"
          - "(keep|save) <last_words> for posterity"
          - "<write> {text:passage} (in|in to|to) <the_chronicle>"
      - metadata: {role: addressed, outright: true}
        sentences:
          - "<write> [this] [down] (in|in to|to) <the_chronicle> [that] {text:passage}"
          - "for <the_chronicle> {text:passage}"
          - "let <chronicle> show that {text:passage}"
  correct_chronicle:
    data:
      - metadata: {role: addressed, outright: true}
        sentences:
          - "(correct|fix|amend|change|edit|mend|update|rewrite) <the_chronicle> [to say|to read|so it says|so that it says|to] {text:passage}"
          - "(correct|fix|amend|edit) the (record|story|history) [to say|to read] {text:passage}"
          - "[a] correction (to|for|in) <chronicle> {text:passage}"
          - "<the_chronicle> (should|ought to|must|needs to) (say|read) [that] {text:passage}"
          - "<the_chronicle> (is wrong|has it wrong|has that wrong|got it wrong|got that wrong) {text:passage}"
      - metadata: {role: addressed}
        sentences:
          - "in <the_chronicle> {text:passage}"
      - metadata: {role: alias}
        sentences:
          - "(correct|fix|amend|change|edit|mend|update|rewrite) <the_chronicle>"
          - "<the_chronicle> (is wrong|has it wrong|has that wrong|got it wrong|got that wrong)"
  keep_words:
    data:
      - metadata: {role: addressed}
        slots: {quoting: false}
        sentences:
          - "(stop|no more|quit) (keeping|saving|writing down|recording|storing|quoting) (<our_words>|us)"
          - "(do not|never) (keep|save|write down|record|store|quote) [any of] (<our_words>|us|anything we say)"
          - "[turn|switch] keep words off"
          - "(turn|switch) off keep words"
          - "keep <our_words> out of <chronicle>"
      - metadata: {role: addressed}
        slots: {quoting: true}
        sentences:
          - "[you (can|may)] (keep|save|write down|quote) <our_words>"
          - "(start|go back to|resume) (keeping|saving|writing down|quoting) (<our_words>|us)"
          - "[turn|switch] keep words [back] on"
          - "(turn|switch) on keep words"
