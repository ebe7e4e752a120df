# Lines for any table. docs/files.md explains blanks, variants and [flourishes].
# No line may read as a move: put "say" before each example.
word.and: and
word.or: or
word.gm: the GM
word.nobody: nobody yet
verbatim: "{text}"
title.society: Society
title.conscience: the Conscience Bag
title.master: Master

greeting: "This is {game}, with {players}. {first} has the first scene. For a lesson, say Narrator, teach us."
greeting.resumed: "Back to {game}."
greeting.setup: "This is {game}. Names are enough to begin."
greeting.waiting: "Ready. For a game, say Narrator, play Society; or the Conscience Bag, or Master."
greeting.waiting.saved: "Ready. For your last game, say Narrator, resume. For a new one, say Narrator, play Society; or the Conscience Bag, or Master."
resume_failed: I could not open the last game. Its file is untouched.
goodbye: The game is saved. Goodbye.
game_chosen: "We will play {game}."
game_chosen.added: "Added {game}."
play_began: "We begin, with {players}. {first} has the first scene."
offer_lesson: For a two-minute lesson, say Narrator, teach us.
game_ended: "The game has ended, after {scenes:scene|scenes}."

ask.first_name: Who is first? Give your character's name, or ask for a ready-made one.
ask.next_name: "Who is next? [When all are in, say Narrator, let us begin.]"
ask.about: "Describe {who} in a few sentences, so that I learn your voice. [If the name is wrong, say spelt, and its letters.]"
character_joined: "I have {name}."
character_joined.ready_made: "You are {name}."
introduced: Thank you.
character_left: "{who} has left the game."
renamed: "The name is now {name}."
names_alike: "{other} and {who} sound alike. Use first names too, or give one a nickname."
name_unknown: "My recogniser does not know {words}. Give me ordinary words for it: say Narrator, {who} sounds like, and then the words."
detail_set: "Noted {field} for {who}."
detail_set.table: "Noted {field}."
detail_set.read_back: "For {who}, {field}: {value}."
detail_set.read_back.table: "{field}: {value}."
detail_set.brief: Noted.
detail_set.stand_in: "{who} keeps her phone, and a stand-in token moves in its place."
field.about: the description
field.nickname: the nickname
field.sounds_like: the pronunciation
field.stand_in: the stand-in
interview.begins: Say skip to pass a question, or enough to stop.
interview.ends: That is all my questions.
interview.ends.setup: That is all my questions. When you are ready, say Narrator, let us begin.
table_saved: "The table is saved in your tables folder, as {name}."

scene_set: "Scene {number} has {present}."
scene_set.implied: "Scene {number}."
scene_ended: "Scene closed. {next} is next."
turn_skipped: "{who} passes. {next} is next."
turn.setup: "We are setting up, with {players}."
turn.over: The game has ended.
turn.between: "The next scene belongs to {next}."
turn.scene: "Scene {number} belongs to {current}. {next} is next."
here: "At the table: {players}."
here.scene: "In this scene: {present}."
describe: "{name}."
describe.blank: "I know nothing more of {who} yet."
describe.about: "In the player's words: {about}."
describe.detail: "{field}: {value}."
describe.extra: "{name} is known to {who}, under {field}."
describe.played_by_gm: "The GM plays {name}."
dice_rolled: "{faces}. Total {total}."
dice_rolled.one: "A {total}."
dice_rolled.many: "{count} dice. Total {total}."
odds.nothing_pending: No roll is pending, and I never give odds that would reveal a secret.

ask.nothing: []
ask.who: For whom?
ask.who_speaks: Who speaks?
ask.which: "{options:or}?"
ask.which.correction: "That could be {options:or}. Correct me again, with the full name."
ask.present: Who is in the scene?
ask.describe: Describe whom?
confirm: "Did you mean {move}, for {names}?"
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
dropped: Very well.
corrected: Corrected.
unclear: "I did not follow that. [For what you can say, ask me for help.]"
at_your_service: Listening. Put my name and your request together.
nothing_said: I have said nothing yet.
undo: "Undone: {what:sentences}"
undo.unnamed: The last change is undone.
undo.half_move: I have dropped the unfinished move.
redo: "Restored: {what:sentences}"
redo.unnamed: The change is restored.
recap: "Lately:"
recap.nothing: Nothing has happened yet.
paused: "Paused. I will ignore everything until you say Narrator, resume."
resumed: Listening again.
muted: The microphone is off. Press M and Enter to switch it on.
unmuted: The microphone is on.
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
  I keep your moves, your characters' details, conventions and public rumours, your settings, and a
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

device.lost: I have lost the microphone. The game is safe. Please plug it in again.
device.back: The microphone is back.
device.silent: The microphone gives no sound at all. Check its mute switch, and its permission.
device.overrun: I fell behind and missed a few seconds. If a move was made, please repeat it.
device.deaf: My hearing has failed. The game is safe, and you can type.

help.setup: >-
  To join, say Narrator, I am, and your character's name. For a character of mine, say Narrator, a
  ready-made one. For the details, say Narrator, interview us. To start, say Narrator, let us begin.
help.over: The game has ended. To reopen it, say Narrator, undo. To leave, say Narrator, goodbye.
help.owed: A choice is waiting.
help.between: "{next} has the next scene: say new scene, and who is in it."
help.more: "[After my name, you can ask for the status, a recap, an undo, a suggestion, or to explain any rule.]"
explain: "I can explain {topics}."
topics: the bag in this game
topics.table: scenes, set-up, questions, undo
explain.scenes: >-
  Players take turns to set a scene and name who is in it. You may go out of turn, and moves are
  allowed between scenes. To close one, say end of scene.
explain.undo: >-
  An undo reverses one move, and a redo restores it. Draws and dice come out the same the second time.
  If I took the wrong name, say no, and the right one, straight away.
explain.questions: >-
  Moves need no wake word, but requests begin with my name. When I ask something, a bare reply works
  for the next three things anyone says, however long that takes. After that, begin with my name.
explain.setup: >-
  Names are enough to begin. Details can be given or changed at any time, and players may join or leave.
lesson.table: >-
  Moves need no wake word; just say them in the course of play. Questions to me begin with my name. If
  I get something wrong, say Narrator, undo. If I go on too long, say Narrator, hush. And at any moment
  you may say Narrator, what can I do.
lesson.practised: "Well done. In a real move you would hear this."
lesson.over: That was only practice, and nothing has changed.

refuse.other_game: That belongs to another game.
refuse.move.setup: Play has not begun. Say Narrator, let us begin.
refuse.move.over: The game has ended. To reopen it, say Narrator, undo.
refuse.change_cast: The game has ended. To reopen it, say Narrator, undo.
refuse.end_game.setup: Play has not begun. To leave, say Narrator, goodbye.
refuse.end_game.over: The game has already ended.
refuse.begin: We have already begun.
refuse.choose_game: The game is chosen at set-up. End this one first.
refuse.already_in_play: That is already in play.
refuse.end_scene: No scene is open. To open one, say new scene, and who is in it.
refuse.stranger: "I know nobody called {name}. Choose {players:or}."
refuse.gm: "The GM has no character. Name {players:or}."
refuse.not_a_player: "The GM plays {name}. Name {players:or}."
refuse.name.long: "That name is too long. Keep to six words and {most} letters."
refuse.name.reserved: That name is reserved. Choose another.
refuse.name.unspeakable: A name needs letters. Choose another.
refuse.name.taken: "There is already a {name}. Choose another name."
refuse.table_full: "This game takes at most {most} players."
refuse.too_few: "This game needs at least {fewest:player|players}. To join, say Narrator, I am, and a name."
refuse.last_player: Somebody must stay. To finish, say Narrator, end the game.
refuse.nobody_yet: Nobody has joined yet. Say Narrator, I am, and a name.
refuse.no_more_ready_made: I have no more ready-made characters. Give me a name of your own.
refuse.value.number: "{field} must be a whole number from {least} to {most}."
refuse.value: "That is too long. Keep to {longest} characters, and {items} items in a list."
refuse.dice: "I roll 1 to {dice} dice, with 2 to {sides} sides."
refuse.too_long: "That line is too long. Keep to {most} characters."
refuse.nothing_to_undo: There is nothing to undo.
refuse.nothing_to_redo: There is nothing to redo.
refuse.paused: We are paused. Say Narrator, resume.
refuse.not_saved: I could not save that, so it has not happened. Free some disk space and say it again.
refuse.fault: Something went wrong inside me, and nothing has changed. Please try another way.

# What happened, for undo, the recap and the chronicle.
past_character_joined: "{who} joined."
past_character_left: "{who} left."
past_renamed: "A name became {name}."
past_play_began: Play began.
past_scene_set: "Scene {number} was set."
past_turn_skipped: "{who} passed a turn."
past_scene_ended: A scene was closed.
past_game_ended: The game ended.
past_dice_rolled: "The dice showed {faces}."
chronicle.title: "{game}: an evening's history"
chronicle.cast: "In which appear {players}."
chronicle.scene: "Scene {number}"
chronicle.before: Before the first scene
chronicle.unfinished: Here the history breaks off, to be resumed.
chronicle_scene_set: "Here we find {present}."
chronicle_scene_ended: []
chronicle_play_began: []
chronicle_dice_rolled: []
chronicle_renamed: []
chronicle_turn_skipped: []
chronicle_game_ended: And there the story ended.

panel.table: The table
panel.now: Now
panel.setup: setting up
panel.between: between scenes
panel.scene: "scene {number}"
panel.over: the game has ended
panel.players: Players
panel.present: Present
panel.next: Next scene
panel.dice: Last dice
caption.secret: (something secret)
caption.slip: "({who} was addressed without her title)"

doctor.models: The models are ready, and I need no network from now on.
doctor.seat: "Seat {number}: please say a sentence as you would in play."
doctor.seat.good: I hear that seat well.
doctor.seat.quiet: That seat is faint. Move the microphone closer to it, or raise the input level.
doctor.seat.loud: That seat distorts. Lower the input level, or move the microphone away.
doctor.seat.noisy: The room is nearly as loud as that seat. Move the microphone closer, or away from the noise.
doctor.seat.nothing: I heard no speech from that seat. Check that the right microphone is chosen.
doctor.loudspeaker: This is a test of the loudspeaker. If you can hear me, it works.
doctor.loudspeaker.heard: The microphone heard me, so the loudspeaker works.
doctor.loudspeaker.unheard: The microphone did not hear me. If you did not either, raise the volume or choose another output device.
doctor.well: All is in order.
doctor.unwell: Please see to those points, and check again.
