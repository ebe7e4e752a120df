# Words for screens.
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
panel.company: "with {extras}"
# The terminal adds these to the lines that they are named for.
panel.keys.muted: Press M and Enter to switch it on.
panel.keys.ask.stake: To type it unseen, press Enter first if there is no prompt.
caption.noted: Noted.
caption.secret: (something secret)
caption.unshown: (words not shown)
caption.for_another: "({by} made this move for {who})"
panel.whispered: I have whispered it
panel.undelivered: "{who} has no seat on a device, so it must be whispered to her."

# Buttons. narrator/views/page/moves.py and blanks.py say what each kind of key does.
panel.opening.add_character: Add a character
panel.opening.ready_made: Add a ready-made one
panel.opening.interview: Ask us about our characters
panel.opening.choose_game: Choose another game
panel.opening.join_game: Add the Conscience Bag
panel.first.begin: Let us begin
panel.move.set_scene: Set a scene
panel.move.end_scene: End the scene
panel.more.enter_scene: Someone enters
panel.more.leave_scene: Someone leaves
panel.more.skip_turn: Skip a turn
panel.more.help: What can I do?
panel.more.recap: The story so far
panel.more.suggest: Suggest something
panel.more.ask_odds: The odds
panel.more.repeat: Say that again
panel.more.hush: Hush
panel.more.roll: Roll dice
panel.more.coin: Toss a coin
panel.more.timer: Set a timer
panel.more.note: Make a note
panel.more.explain: Explain a rule
panel.more.avoid_topic: Leave a topic out
panel.more.adjust_voice: Louder, softer, faster, slower
panel.more.lesson: Teach us the game
panel.more.add_character: Add a character
panel.more.remove_character: Remove a character
panel.more.save_table: Save the table for another night
panel.more.end_game: End the game
panel.answer.add_character: Join
panel.answer.introduce: Answer
panel.answer.set_detail: Answer
panel.answer.voice_sample: Answer

panel.slot.who: Who
panel.slot.$speaker: Who speaks
panel.slot.name: Name
panel.slot.value: Answer
panel.slot.count: How many
panel.slot.game: Game
panel.slot.set_scene.by: []
panel.slot.set_scene.present: Who is in it
panel.slot.set_scene.place: Where
panel.slot.set_scene.place.none: You may leave this empty.
panel.slot.suggest.kind: What kind of thing
panel.slot.suggest.kind.choices: panel.option.suggest.kind
panel.option.suggest.kind.scene: A scene
panel.option.suggest.kind.push: A complication
panel.option.suggest.kind.name.woman: A woman's name
panel.option.suggest.kind.name.man: A man's name
panel.slot.suggest.who: For whom
panel.slot.suggest.who.none: Anyone
panel.slot.suggest.text: []
panel.slot.explain.topic: Which rule
panel.slot.explain.topic.choices: explain
panel.slot.explain.text: []
panel.option.topic.setup: Setting up
panel.option.topic.safety: The X-card
panel.option.topic.rolling: Dice and coins
panel.option.topic.phrases: Our own phrases
panel.option.topic.ending: Ending the game
panel.slot.note.text: The note
panel.slot.avoid_topic.text: The topic
panel.slot.interview.only: []
panel.slot.adjust_voice.change: The narrator's voice
panel.slot.adjust_voice.level: []
panel.slot.timer.seconds: Minutes
panel.slot.timer.seconds.unit: "60"
panel.slot.timer.label: What it is for
panel.slot.timer.label.none: You may leave this empty.
panel.slot.roll.modifier: Add
panel.slot.roll.modifier.none: You may leave this empty.
panel.slot.roll.keep.none: All of them
panel.slot.roll.count: How many dice
panel.slot.roll.count.usual: "2"
panel.slot.roll.sides: Sides to a die
panel.slot.roll.sides.usual: "6"
panel.ask.first_name: Who is first? Give your character's name.
panel.ask.next_name: Who is next? Give another name, or begin.
panel.ask.about: "Describe {who} in a few words."

panel.sheet.about: In a few words
panel.sheet.nickname: Nickname
panel.sheet.player: Played by
panel.sheet.sounds_like: The name sounds like
panel.sheet.stand_in: []
