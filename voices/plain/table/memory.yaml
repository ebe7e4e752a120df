# Answers, notes, topics to avoid, and ideas.
fact.none: I have no note of that.
fact.none_for: "I have no note of that for {who}."
fact.none.notes: We have no notes yet.
fact.none_for.notes: "I have no note about {who}."
fact.none.place: No place has been named for this scene.
fact.none.avoided: No topic has been ruled out.
fact.blank: "I have no note of {field} for {who}."
fact.blank.table: "I have no note of {field}."
fact.more: "There are {count} earlier ones. Name a person or a thing to hear those."
fact.note: "{text:sentence}"
fact.bare: "{who}, {field}: {value}."
fact.nickname: "{who} is also called {value}."
fact.about: "Of {who}, in the player's words: {value}."
fact.place: "This scene is {where}."
fact.place.last: "The last scene was {where}."
fact.avoided: "We are leaving out {topics}."
rank.most: "{who}, with {amount}."
rank.least: "{who}, with {amount}."
rank.level: "They are level, at {amount}."

ask.note: What shall I note?
ask.note.corrected: What should the note say?
ask.note.which: "Which note: {notes:or}?"
ask.note.which.many: "{count} notes fit. Give me more of its words."
ask.sure.strike_note: "There is a note that says: {text:sentence} Shall I strike that one?"
ask.sure.correct_note: "The note says: {old:sentence} Shall it become: {text}?"
ask.topic: Which topic do you mean?
note_kept: "Noted: {text}."
note_kept.corrected: "The note now reads: {text}."
note_known: I have that already.
note_struck: "Struck out: {text}."
topics_avoided: "We will keep clear of {topic}."
topic_allowed: "The ban on {topic} is lifted."
move.note: to make a note
move.strike_note: to strike out a note
move.correct_note: to correct a note
move.avoid_topic: to rule out a topic
move.allow_topic: to allow a topic again
refuse.words.long: "That is too long, so I have kept none of it. Keep to {most} characters."
refuse.note.empty: I heard no words to keep.
refuse.note.full: "I keep at most {most} notes. Strike one out first."
refuse.note.private: My notes are open to the whole table, so I have not kept that one.
refuse.note.none: We have no notes yet.
refuse.note.unknown: I have no such note.
refuse.topic.full: "I keep at most {most} topics."
refuse.topic.unknown: That topic was not ruled out.
refuse.topic.near: "We are still leaving out {topics}. A topic comes back only by its whole name."
past_topic_allowed: "The ban on {topic} was lifted."
chronicle_topic_allowed: []
past_note_kept: "A note was made: {text}."
past_note_struck: "A note was struck out: {text}."
chronicle_note_kept: ["It came out that {text}.", "It was learnt that {text}.", "It turned out that {text}."]
chronicle_note_kept.fragment: "One thing was noted: {text}."
chronicle_note_struck: []

idea.none: I have no fresh idea of that kind left.
idea.neglected: "{who} has had the fewest scenes."
idea.scene: "Try {idea}."
idea.push: "{idea:sentence}"
idea.name: "How about {idea}?"
