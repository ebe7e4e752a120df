# Questions, controls and refusals.
verbatim: "{text}"
goodbye: The game is saved. Goodbye.
dice_rolled: "{faces}. Total {total}."
dice_rolled.one: "A {total}."
ask.nothing: []
ask.game: "Which game: {games:or}?"
ask.who: Which character is that about?
ask.who.skip_turn: Whose turn shall I skip?
ask.who.remove_character: Which character is leaving?
ask.who.set_detail: Whose detail is that?
ask.who.rename: Whose name shall I change?
ask.who.spell_name: Whose name is that?
ask.who.enter_scene: Who comes in?
ask.who.leave_scene: Who goes out?
ask.who_speaks: Who speaks?
ask.who_speaks.move: "Who was it that meant {move}?"
ask.who_speaks.request: Who is asking?
ask.which: "{options:or}?"
ask.which.correction: "That could be {options:or}. Correct me again, with the full name."
confirm: "Did you mean {move}, for {names}?"
confirm.remove_character.1: "Shall I take {first} out of the game?"
confirm.unnamed: "Did you mean {move}?"
move: that as a move
move.set_scene: a new scene
move.end_scene: to close the scene
move.undo: to undo
move.redo: to redo
move.end_game: to end the game
move.quit: to stop for now
move.remove_character: to remove someone
move.set_detail: to change a detail
move.set_detail.named: "to change {field}"
move.undo.several: "to undo {count} moves"
move.roll: to roll dice
move.roll_again: to roll again
move.coin: to toss a coin
move.timer: to set a timer
move.cancel_timer: to cancel a timer
move.pause_timer: to hold a timer
move.resume_timer: to let a timer run on
move.pause: to pause
move.change_voice: to change my voice
move.set_persona: to change my manner of speaking
move.set_setting: to change a setting
move.forget_voices: to delete voice prints
move.teach_phrase: to teach me a phrase
move.forget_phrase: to forget a phrase
move.name_narrator: to rename me
move.choose_game: to choose a game
move.choose_game.named: "to play {game}"
move.join_game: to add the bag
move.adjust_voice: to change my volume or pace
dropped: Very well.
left_alone: Very well. Nothing has changed.
corrected: Corrected.
unclear:
  - "I did not follow that. [[For what you can say, ask me for help.]]"
  - "That is not something I know. [Try other words.]"
  - "Sorry, I missed your meaning."
unclear_part: "I cannot do this part: {part:sentence}"
at_your_service: "Yes?"
greeted: Hello. What can I do?
thanked: [You are welcome., Not at all.]
lapsed: "With no answer, I have dropped the unfinished move of {who}."
nothing_asked: I have no question waiting.
nothing_to_correct: I have no move to correct. To take one back, say Narrator, undo.
word.somebody: somebody
confirm.explain.topic: "Shall I explain {topic}?"
confirm_request: "Did you mean to ask: {example}?"
confirm_unheeded: "I cannot do this part: {part:sentence} Without it, did you mean {move}, right now?"
refuse.nobody_left: That leaves nobody.
confirm_final: That cannot be undone. Shall I go on?
confirm_final.quit: Shall I save and switch off?
confirm_final.forget_voices: Shall I delete every voice print, for good?
confirm_final.forget_voices.one: Shall I delete that one voice print, for good?
ask.which.speaker: "I do not know whose voice that is. Say no, that was, and your name."
undo.fewer: "I have only {count:move|moves} for that."
heard: "I heard {who} say: {words:sentence}"
heard.secret: Those words may have been private, so I have not kept them.
heard.nothing: I have heard nothing yet.
heeded.nothing: I have done nothing yet.
taken_for.talk: I took it for talk.
taken_for: "I understood it as {move}."
taken_for.applied: "I understood it as {move}. If that was no move, tell me so."
taken_for.applied.named: "I understood it as {move}, concerning {names}. If that was no move, tell me so."
taken_for.asked: "I understood it as {move}, but needed to know more."
taken_for.refused: "I understood it as {move}, which the rules would not allow."
taken_for.answered: I took it as meant for me.
missed.which: I did not catch which. Say my name, and then the move.
nothing_said: I have said nothing yet.
undo: "Undone: {what:sentences}"
undo.unnamed: The last change is undone.
undo.half_move: I have dropped the unfinished move.
redo: "Restored: {what:sentences}"
redo.unnamed: The change is restored.
paused: "Paused. I will ignore everything until you say Narrator, resume."
resumed: Listening again.
voice.louder: Louder.
voice.softer: Softer.
voice.faster: Faster.
voice.slower: Slower.
voice.at_limit: That is as far as it goes.
persona: I will speak plainly.
setting.reminders.on: I will remind you of honorifics.
setting.reminders.off: No more reminders.
setting.wake_word_only.on: Every move must now begin with my name.
setting.wake_word_only.off: Moves no longer need my name.
setting.not_saved: I could not save that for next time.
privacy: >-
  I keep your moves, your characters' details, notes, conventions, public rumours, a count of manners, your settings, and a
  print of each voice, all on this machine. I keep no sound, no ordinary talk and no confided rumour,
  and I send nothing anywhere. To delete the prints, say Narrator, forget our voices.
identified: "Noted, {who}."
ask.voice: "A few sentences about anything, please, {who}, so that I learn your voice."
ask.voice.more: A little more, please.
voices.invitation: "To teach me your voices, take turns, starting with {who}: say your name and the word here."
voices.invitation.gm: "To teach me the GM's voice, say GM here."
voices.next: "Next, {who}: say your name and the word here."
voices.next.gm: "Last, the GM: say GM here."
voices.learnt: "Thank you, {who}."
voices.all_known: I know every voice.
voices.forgotten: Every voice print of this game is deleted.
voices.forgotten.one: "I have deleted the voice print of {who}."
voices.not_listening: I am not listening to voices now. The command narrator forget deletes saved prints.
refuse.other_game: That belongs to another game.
refuse.stranger: "I know nobody called {name}. Choose {players:or}."
refuse.gm: "The GM has no character. Name {players:or}."
refuse.not_a_player: "The GM plays {name}. Name {players:or}."
ask.dice: "I cannot do this part: {part:sentence} How many dice, and of how many sides?"
refuse.dice: "I roll 1 to {dice} dice, with 2 to {sides} sides."
refuse.too_long: "That line is too long. Keep to {most} characters."
refuse.too_many: "That is too much at once, so I have done none of it. Keep to {most} requests in a line."
refuse.anothers: "That is for {owner} to do, or the GM."
refuse.anothers.gm: That is for the GM to do.
refuse.unseen: I cannot do that secretly, since everyone hears me. Type it on your own seat's page, and only you will see it.
refuse.unseen.which: Give me the dice and the word secretly in one line.
refuse.in_confidence: "That may be part of the confidence to {to}, so I have kept no note of it."
thrown_unseen: Done, for your eyes only.
earpiece.on: What is for you alone will be said here.
whisper.taken: "I have it: {words:sentence}"
whisper.unheard: I did not catch that. Please whisper it again.
whisper.unclear: "I have done nothing, since I did not follow this: {words:sentence}"
whisper.aloud: "That is for the whole table to hear, so I have done nothing. I heard: {words:sentence}"
whisper.again: Whisper the whole of it again, with the answer.
confidence_over: Very well.
ask.confidence: "What do you confide to {to}?"
retracted: Those words are off the record.
refuse.nothing_to_undo: There is nothing to undo.
refuse.nothing_to_redo: There is nothing to redo.
refuse.paused: We are paused. Say Narrator, resume.
refuse.not_saved: I could not save that, so it has not happened. Free some disk space and say it again.
refuse.fault: Something went wrong inside me, and nothing has changed. Please try another way.
refuse.undo_count: "I go 1 to {most} moves at a time."
refuse.volume: The volume goes from 1 to 10.
refuse.setting: "Name the setting, reminders or wake word only, and then on or off."
ask.change: Shall I speak louder, softer, faster or slower?
voice.level: "Volume {level}."
voice.changed: This is my new voice.

dice_rolled.worked: "{faces}. {steps:sentences} Total {total}."
dice_rolled.worked.successes: "{faces}. {steps:sentences} {total:success|successes}."
dice_rolled.repeated.total: "In turn: {faces}."
dice_rolled.repeated.successes: "Successes, in turn: {faces}."
dice.many: "{count} dice"
dice.exploded: "That is with {count:extra die|extra dice}."
dice.unexploded: None exploded.
refuse.dice_times: "I repeat a throw at most {most} times."
refuse.dice_explode: A die can explode on some of its faces, but not on all or none.
dice.kept: "Keeping {kept}."
dice.plus: "Plus {amount}."
dice.minus: "Minus {amount}."
dice.fudge.plus: plus
dice.fudge.minus: minus
dice.fudge.blank: blank
refuse.dice_modifier: "I add or take away at most {most}."
refuse.dice_kept: "Of {count:die|dice}, I can keep from 1 to {count}."
coin_tossed.heads: Heads.
coin_tossed.tails: Tails.
past_coin_tossed: "A coin came down {side}."
chronicle_coin_tossed: []

ask.timer: A timer for how long?
timer.hours: "{count:hour|hours}"
timer.minutes: "{count:minute|minutes}"
timer.seconds: "{count:second|seconds}"
timer.set: "{length}, from now."
timer.set.labelled: "{length} for {label}, from now."
timer.left: "{length} to go."
timer.left.labelled: "{length} to go for {label}."
timer.due: "Time is up: {length}."
timer.due.labelled: "Time is up for {label}."
timer.alarm: "At {time}, which is {length} from now."
timer.left.of: "{length} to go, out of {label}."
timer.paused.of: "Held, with {length} to go, out of {label}."
timer.paused: "Held, with {length} to go."
timer.paused.labelled: "Held, with {length} to go for {label}."
ask.timer.which: "The timer for {options:or}?"
ask.timer.that: "There is only the one for {label}. Is that it?"
refuse.timer.cancel_timer: No timer is running.
refuse.timer.pause_timer: No such countdown is running.
refuse.timer.resume_timer: No such countdown is on hold.
timer.cancelled: "The timer for {length} is cancelled."
timer.cancelled.labelled: "The timer for {label} is cancelled."
timer.none: No timer is running.
refuse.timer.length: "A timer runs from one second to {length}."
refuse.nothing_rolled: Name the dice, since the last move was no plain roll.
refuse.timer.taken: "I already have a timer for {label}. Cancel it, or name this one otherwise."
refuse.timer.count: "I keep at most {most} timers."

# A taught phrase always follows "say", so that its echo is no move.
phrase.taught: I will remember that phrase.
phrase.listed: "You say {phrase} to say {meaning:sentence}"
phrase.name: "I also answer to the name {name}."
phrase.none: You have taught me no phrases.
ask.sure.forget_phrase: "Is it the phrase {phrase} that should go?"
phrase.forgotten: "You no longer say {phrase}."
phrase.forgotten.all: Your phrases are forgotten.
refuse.phrase: "Give me both halves: when I say this, I mean that."
refuse.phrase.limit: "I keep {most} phrases, of up to {longest} characters."
refuse.phrase.common: Those words come up too often in talk. Choose rarer ones.
refuse.phrase.in_use: Those words mean something to me already. Choose others.
refuse.phrase.no_meaning: I do not know the move that it stands for. Give that in other words.
refuse.phrase.unknown: I have no such phrase.
ask.narrators_name: What will you call me?
narrator_named: "I will answer to {name}, and to my old name too."
narrator_named.usual: I have only my old name again.
refuse.wake_word: "Give me a name of 1 to {most} words that seldom come up in talk."
refuse.wake_word.taken: "Somebody in the story is called {name}. Choose another name."
