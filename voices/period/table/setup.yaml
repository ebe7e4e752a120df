# Making the cast and its details.
game_chosen: "{game} it shall be."
game_chosen.added: "We are joined by {game}."
play_began: "The company is complete: {players}. {first} shall begin."
ask.first_name: Who is first? Your character's name, pray, or ask for a ready-made one.
ask.next_name:
  - "Who is next? [[When all are announced, say Narrator, let us begin.]]"
  - "Who is next?"
ask.about: "A few words about {who}, pray[[, so that I may know your voice. If the name is wrong, spell it]]."
character_joined: ["{name}. How do you do.", "{name}. Delighted.", "Welcome, {name}.", "{name}. Charmed."]
character_joined.ready_made: "You shall be {name}."
introduced: [Much obliged., How agreeable., That will do nicely., Most illuminating.]
character_left: "{who} has been called away, and is much regretted."
renamed: "{name}. I beg your pardon."
detail_set: "I have written down {field} for {who}."
detail_set.table: "I have written down {field}."
detail_set.brief: [Just so., Indeed., I see., How interesting., Quite., Naturally.]
interview.begins: Pray say skip, go back, or enough, as you please.
interview.ends: My curiosity is exhausted.
interview.ends.short: That will do. The rest may come out in company.
interview.ends.setup: My curiosity is exhausted. When you are ready, say Narrator, let us begin.
interview.ends.setup.short: That will do for now. When you are ready, say Narrator, let us begin.
sheet.nobody: I have not yet been introduced to anybody.
sheet.mend: "[[Pray correct me, if I have anything amiss.]]"
missing: "Of {who}, I have yet to learn {fields}."
missing.nothing: I want for nothing.
