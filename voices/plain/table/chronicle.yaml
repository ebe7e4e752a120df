# The table's own words: keeping them, quoting them and taking them back.
greeting_words: I keep the words of your moves, for the chronicle, and no other talk.
privacy_words: I also keep the words in which a public move is made, and epilogues. To take some back, say Narrator, strike that.
privacy_words.off: I keep none of the words in which a move is made.
setting.keep_words.on: I will keep the words of your moves.
setting.keep_words.off: From now on I will keep your moves, but not their words.
quote: ["In {who}'s words: {words}", "{who} tells it so: {words}", "As {who} put it: {words}"]
quote.gm: ["As the GM told it: {words}", "In the GM's words: {words}"]
quote.unnamed: ["It was told so: {words}", "In the teller's words: {words}"]
words_kept: "In the chronicle: {words:sentence}"
words_known: That is in the chronicle already.
words_struck: Those words are struck out.
words_struck.move: "The words are struck out. This stands: {what:sentences}"
untold: That is left out of the chronicle.
untold.move: "This stands, but is left out of the chronicle: {what:sentences}"
nothing_to_strike: I have kept none of that.
not_struck: I could not take its words out of the saved game.
words_corrected: "It now reads: {words:sentence}"
words_uncorrected: The chronicle is as it was.
ask.chronicle_words: What shall I put in the chronicle?
ask.correction: What should the chronicle say?
move.strike_words: to strike words from the chronicle
move.chronicle_words: to put that in the chronicle
move.correct_chronicle: to correct the chronicle
move.keep_words: to change whether I keep your words
refuse.no_words_kept: This table keeps no words. To have a fact remembered, say Narrator, note that.
refuse.may_be_secret: That may have been private, so I have kept none of it.
refuse.not_in_chronicle: I find no such words in the chronicle.
refuse.not_in_chronicle.correction: I find no such words of yours in the chronicle. The rest of it follows your moves and sheets, so change those.
past_passage_added: Some words were put in the chronicle.
chronicle_passage_added: []
ending.left: "{who} had left the story before its end."
explain.chronicle: >-
  I write up your story from the moves, in the words in which you made them. After my name, you can add what was just
  said, strike it out, or give me a correction.
panel.more.chronicle_words: Put that in the chronicle
panel.more.strike_words: Strike that from the chronicle
panel.more.correct_chronicle: Correct the chronicle
panel.slot.chronicle_words.passage: The words
panel.slot.chronicle_words.passage.none: Leave this empty for what was just said.
panel.slot.strike_words.passage: Which words
panel.slot.strike_words.passage.none: Leave this empty for the latest.
panel.also.correct_chronicle: wrong
panel.slot.correct_chronicle.wrong: The words that are wrong
panel.slot.correct_chronicle.passage: What they should be
portrait.quoted: "Of {who}, this is set down as {field}: {value:sentence}"
portrait.quoted.table: "This is set down as {field}: {value:sentence}"
