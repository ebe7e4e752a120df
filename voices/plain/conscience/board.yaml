# The bag's words on the page.
panel.bag.draws: Out of the bag
panel.bag.no_draws: Nothing has been drawn yet.
panel.bag.contest: A blind contest
panel.bag.aspiration: Aspires
panel.bag.desire: Desires
panel.bag.gut_drawn: "{who}'s gut"
panel.bag.atrocity_witnessed: "{who}, before an atrocity"
panel.bag.contest_won: "{who} beats {loser}"
panel.bag.run: "{run} {colour}, and the bag ran out: {meaning}."
panel.bag.run.stopped: "{run} {colour}, then {other}: {meaning}."
panel.bag.drawn: To follow or defy
panel.bag.committed: For the conflict
panel.bag.answered: To keep or discard
panel.bag.followed: "Followed. The best is {kept}: {result}."
panel.bag.defied: "Defied. The worst is {kept}: {result}."
panel.bag.success: success
panel.bag.failure: failure

panel.move.draw: Draw from the bag
panel.first.follow: Follow the gut
panel.first.resist: Defy the gut
panel.first.keep_tokens: Keep the tokens
panel.first.discard_tokens: Discard the tokens
panel.move.add_token: Add a token
panel.more.remove_token: Take a token out
panel.move.persuade: Give counsel
panel.move.meditate: Meditate
panel.move.atrocity: Witness an atrocity
panel.move.task_roll: Make a plain roll
panel.move.contest: Start a blind contest
panel.first.stake: Place a stake
panel.move.cancel_contest: Call off the contest
panel.slot.face: The die that counts
panel.more.own_roll: Give my own roll
panel.more.set_task_die: Change the task die
panel.slot.set_task_die.sides: Sides
panel.slot.set_task_die.sides.usual: "6"
panel.slot.set_task_die.success: Succeeds from
panel.slot.set_task_die.success.none: Leave this empty for the upper half.
panel.slot.colour: Colour
panel.slot.add_token.who: Whose bag
panel.slot.add_token.count.usual: "1"
panel.slot.remove_token.who: Whose bag
panel.slot.remove_token.count.usual: "1"
panel.slot.persuade.by: Who counsels
panel.slot.persuade.who: Who listens
panel.slot.persuade.count: Successes
panel.slot.persuade.count.none: Leave this empty, and the narrator rolls.
panel.slot.meditate.count: Successes
panel.slot.meditate.count.none: Leave this empty, and the narrator rolls.
panel.slot.contest.against: Against whom
panel.slot.stake.count: Tokens, from 1 to 12
panel.option.topic.following: Following the gut
panel.option.topic.keeping: Keeping the tokens
panel.slot.follow.blamed: []
panel.slot.resist.blamed: []
panel.ask.stake: "{who}: how many do you stake?"

panel.sheet.noble_aspiration: Noble aspiration
panel.sheet.dark_desire: Dark desire
