# Making the cast and its details.
game_chosen: "We will play {game}."
game_chosen.added: "Added {game}."
play_began: "We begin, with {players}. {first} has the first scene."
ask.first_name: Who is first? Give your character's name, or ask for a ready-made one.
ask.next_name: "Who is next? [[When all are in, say Narrator, let us begin.]]"
ask.about: "Describe {who} in a few sentences, so that I learn your voice. [[If the name is wrong, say spelt, and its letters.]]"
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
detail_set.cleared: "Cleared {field}."
ask.name: What is the character's name to be?
ask.sure.rename: "Shall I change the name {old} to {name}?"
ask.sure.other_game: "Shall we put these rules away, and play {game}?"
ask.sure.shorter_list: "That takes {lost} out of {field}. Shall I go on?"
ask.letters: Give me the name's letters.
ask.field: Which detail shall I change?
ask.value: "What shall {detail} be?"
move.add_character: to add a character
move.add_character.named: "to add {name}"
move.rename: to change a name
move.spell_name: to spell a name
move.begin: to begin
move.ready_made: a ready-made character
move.save_table: to save the table
refuse.field: I keep no such detail. To have me remember it anyway, say Narrator, note that.
field.about: the description
field.nickname: the nickname
field.sounds_like: the pronunciation
field.stand_in: the stand-in
field.player: the player
interview.begins: You may say skip, go back, or enough.
interview.ends: That is all my questions.
interview.ends.setup: That is all my questions. When you are ready, say Narrator, let us begin.
interview.ends.short: That will do. I will ask the rest when play needs it.
interview.ends.setup.short: That will do. I will ask the rest when play needs it. When you are ready, say Narrator, let us begin.
table_saved: "The table is saved in your tables folder, as {name}."
refuse.change_cast: The game has ended. To reopen it, say Narrator, undo.
refuse.begin: We have already begun.
refuse.choose_game: The game is chosen at set-up. End this one first.
refuse.already_in_play: That is already in play.
refuse.name.long: "That name is too long. Keep to six words and {most} letters."
refuse.name.reserved: That name is reserved. Choose another.
refuse.name.unspeakable: A name needs letters. Choose another.
refuse.name.sentence: That does not sound like a name. Give me only the name.
refuse.name.taken: "We already have {name}. Choose another name."
refuse.table_full: "This game takes at most {most} players."
refuse.too_few: "This game needs at least {fewest:player|players}. To join, say Narrator, I am, and a name."
refuse.last_player: Somebody must stay. To finish, say Narrator, end the game.
refuse.nobody_yet: Nobody has joined yet. Say Narrator, I am, and a name.
refuse.no_more_ready_made: I have no more ready-made characters. Give me a name of your own.
refuse.records_full: "I keep at most {most} of those between two people."
refuse.value.number: "{field} must be a whole number from {least} to {most}."
refuse.value: "That is too long. Keep to {longest} characters, and {items} items in a list."
field.gm: the GM
sheet: "{name}."
sheet.played: "{name}, played by {player}."
sheet.entry: "{field}: {value}."
sheet.record: "{source} wants this of {target}: {text}."
sheet.brief: "For {who}, {field}: {value}."
sheet.rest: "For the rest, say Narrator, read the sheets."
sheet.nobody: I have no characters yet.
sheet.mend: "[[If any of that is wrong, just tell me.]]"
missing: "For {who}, I lack {fields}."
missing.name: One character has no name yet.
missing.name.played: "{player}'s character has no name yet."
missing.players: "This game needs at least {fewest:character|characters}."
missing.table: "For the setting, I lack {fields}."
missing.nothing: Nothing is missing.
move.read_back: the sheets read back
move.ask_missing: to hear what is missing
ask.sure.answer: "Shall I put that down as {field}?"
