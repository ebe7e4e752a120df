# Greetings, scenes, help and what has happened. No line may read as a move: put "say" before each example.
word.and: and
word.or: or
word.gm: the GM
word.nobody: nobody yet
word.someone: someone
word.times: "{count} times"
word.times.1: once
word.times.2: twice
greeting: "This is {game}, with {players}. {first} has the first scene. For a lesson, say Narrator, teach us."
greeting.resumed: "Back to {game}."
greeting.setup: "This is {game}. Talk your characters over, and I will keep the sheets. To be led, say Narrator, interview us."
greeting.waiting: "Ready. For a game, say Narrator, play {first}; or {others:or}."
greeting.waiting.saved: "Ready. For your last game, say Narrator, resume. For a new one, say Narrator, play {first}; or {others:or}."
resume_failed: I could not open the last game. Its file is untouched.
game_ended: "The game has ended, after {scenes:scene|scenes}."
offer_lesson: For a short lesson, say Narrator, teach us.
chronicle_offer: To keep the story, run narrator chronicle.
game_ended.sceneless: The game has ended.
scene_set: "Scene {number} has {present}."
scene_set.placed: "Scene {number} has {present}, {where}."
scene_entered: "{who} is now in the scene."
scene_left: "{who} is no longer here."
scene_set.implied: "Scene {number}."
scene_ended: "Scene closed. {next} is next."
turn_skipped: "{who} passes. {next} is next."
turn.setup: "We are setting up, with {players}."
turn.over: The game has ended.
turn.between: "The next scene belongs to {next}."
turn.scene: "Scene {number} belongs to {current}. {next} is next."
here: "At the table: {players}."
here.scene: "In this scene: {present}."
here.scene.placed: "Here {where}: {present}."
describe.gm: The GM plays everyone who is not a player's own.
describe: "{name}."
describe.blank: "I know nothing more of {who} yet."
describe.about: "In the player's words: {about}."
describe.detail: "{field}: {value}."
describe.played_by_gm: "The GM plays {name}."
odds.nothing_pending: No roll is pending, and I never give odds that would reveal a secret.
ask.present: Who is in the scene?
ask.enter: Who comes in?
ask.leave: Who goes out?
ask.describe: Describe whom?
recap: "Lately:"
previously: "Previously:"
recap_scene.placed: "We were {where}."
recap_last_scene: "Scene {number} had {present}."
recap_last_scene.placed: "The latest scene was {where}, with {present}."
recap.nothing: Nothing has happened yet.
help.setup: >-
  To join, say Narrator, I am, and your character's name. For a character of mine, say Narrator, a
  ready-made one. For the details, say Narrator, interview us. To start, say Narrator, let us begin.
help.over: The game has ended. To reopen it, say Narrator, undo. To leave, say Narrator, goodbye.
help.owed: A choice is waiting.
help.between: "{next} has the next scene: say new scene, and who is in it."
help.more: "[[After my name, you can ask about anything that I hold, or for a recap, an idea, an undo or a rule.]]"
explain: "I can explain {topics}."
topics: the bag in this game
topics.table: scenes, set-up, questions, notes, safety, undo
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
explain.ending: When the story is done, say Narrator, end the game. I will give each character an ending. An undo reopens it.
explain.leaving: >-
  Every move is saved as it is made. To stop for tonight, say Narrator, goodbye. For one player to drop out,
  say Narrator, remove, and the name.
explain.notes: >-
  To keep a fact, say Narrator, note that, and the fact. You can then ask about it, correct it or strike it
  out. I keep no other talk.
explain.pausing: To have me ignore everything, say Narrator, pause. To carry on, say Narrator, resume.
explain.phrases: To teach me a phrase, begin with my name, then give the words that you will use and the move that they mean.
explain.rolling: After my name, ask for any dice, with a modifier or advantage if you like, or for a coin.
explain.safety: >-
  Anyone may say X-card, at any time and with no reason. I stop, we leave that out, and I never tell who asked.
  To keep a topic out of my ideas, say Narrator, avoid, and the topic.
explain.sound: After my name, you can ask for more or less volume, a different pace, or a different voice.
explain.timers: After my name, ask for a timer and give its length. I speak up when it is due.
explain.voices: >-
  I tell you apart by a print of each voice, kept on this machine. To teach me yours, say your name and the word
  here. To delete them all, say Narrator, forget our voices.
lesson.table: Moves need no wake word, and questions begin with my name. If I go wrong, say Narrator, undo.
lesson.right: [Good., That is it., Just so.]
lesson.practised: "Good. In play you would hear this."
lesson.over: That was only practice, and nothing has changed.
x_card: We will leave that out.
x_card.undo: Shall I take back the last move?
move.x_card: to leave that out
move.enter_scene: an entrance
move.leave_scene: an exit
move.skip_turn: to pass a turn
refuse.in_scene: "{who} is already here."
refuse.not_in_scene: "{who} is not in this scene."
refuse.scene_full: That is more people than one scene can hold.
refuse.move.setup: Play has not begun. Say Narrator, let us begin.
refuse.move.over: The game has ended. To reopen it, say Narrator, undo.
refuse.end_game.setup: Play has not begun. To leave, say Narrator, goodbye.
refuse.end_game.over: The game has already ended.
refuse.end_scene: No scene is open. To open one, say new scene, and who is in it.
past_character_joined: "{who} joined."
past_character_left: "{who} left."
past_renamed: "A name became {name}."
past_play_began: Play began.
past_scene_set: "Scene {number} was set."
past_scene_entered: "{name} came in."
past_scene_left: "{name} went out."
past_turn_skipped: "{who} passed a turn."
past_scene_ended: A scene was closed.
past_game_ended: The game ended.
past_dice_rolled: "The dice showed {faces}."
chronicle.title: "{game}: an evening's history"
chronicle.place: "{place}"
chronicle.again: "{sentence}, for the {times:nth} time."
chronicle.endings: What became of them
chronicle.endings.so_far: Where we leave them
chronicle.cast: "In which appear {players}."
chronicle.scene: "Scene {number}"
chronicle.before: Before the first scene
chronicle.unfinished: Here the history breaks off, to be resumed.
chronicle_scene_set: ["This scene had {present}.", "Next came {present}.", "The story turned to {present}."]
chronicle_scene_set.placed: ["The scene was {where}, with {present}.", "The story moved on to {present}, {where}.", "Next came {present}, {where}."]
chronicle_scene_entered: ["{who} came in.", "{who} arrived."]
chronicle_scene_left: ["{who} went out.", "{who} left."]
chronicle_character_joined: "{who} came into the story."
chronicle_character_left: "{who} passed out of the story."
chronicle_scene_ended: []
chronicle_play_began: []
chronicle_dice_rolled: []
chronicle_renamed: []
chronicle_turn_skipped: []
chronicle_game_ended: And there the story ended.
panel.place: Place
panel.avoided: Left out
panel.notes: Notes
