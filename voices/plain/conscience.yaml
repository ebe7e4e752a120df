word.white: white
word.black: black
word.motive.white: a better impulse
word.motive.black: a selfish impulse
word.the_world: the world
field.noble_aspiration: the aspiration
field.task_die: the task die
field.dark_desire: the dark desire
interview.noble_aspiration: "What is {who}'s noble aspiration?"
interview.noble_aspiration.paired: "What is {who}'s noble aspiration, and what dark desire?"
later.noble_aspiration: "First, what is {who}'s noble aspiration?"
later.dark_desire: "First, what is {who}'s dark desire?"
interview.dark_desire: "What is {who}'s dark desire?"

draw_begins: "A draw, {who}."
token.first: "{colour}."
token.again: "{colour}."
token.many: "And so on, to {run} in all."
token.stopper: "Then {colour}."
token.last: That was the last.
strength.1: an inclination
strength.2: worth some risk
strength.3: worth grave risk
strength.4: worth life itself
gut_drawn.white: "The gut is white, a run of {run}: {strength}."
gut_drawn.black: "The gut is black, a run of {run}: {strength}."
bag_is_secret: What a bag holds is secret, even from its owner.
bag_empty: "{who} has no gut feeling, so it is one plain die."
gut_followed: "Best of {count:die|dice}: {kept}."
gut_defied: "Worst of {count:die|dice}: {kept}."
gut_answered.success: Success.
gut_answered.failure: Failure.
task_rolled.success: "A {faces}. {who} succeeds."
task_rolled.failure: "A {faces}. {who} fails."
tokens_kept: Kept.
tokens_discarded: Discarded.
tokens_added: "{who}'s bag is heavier by {count} {colour}."
tokens_removed: "{who}'s bag is lighter by {count} {colour}[[, if it held so many]]."
effort.counsel: "Counsel: {count:success|successes}."
effort.counsel.in_vain: "No successes. {who} is unmoved."
effort.meditation: "Meditation: {count:success|successes}."
effort.meditation.in_vain: "No successes. {who} finds no peace."
atrocity_begins: "An atrocity, before {who}."
atrocity_witnessed.white: "{who} grows resolute, by {run} white."
atrocity_witnessed.black: "{who} grows selfish, by {run} black."
atrocity_witnessed.empty: "{who} feels nothing."
contest_opened: "A contest. {white} is white, {black} is black."
stake_placed: One stake is in.
stake_placed.both: Both are in.
contest_cancelled: The contest is off.
degree.1: marginally
degree.2: fully
degree.3: beyond all hopes
degree.4: by a landslide
contest_won: "{who} wins, {degree}."
open_draw: "{who} has an open draw: {run} {colour}."
odds.gut: "{who} succeeds {follow} per cent of the time by following, and {defy} per cent by defying."
odds.contest: Each side wins in proportion to its stake, and the stakes are secret.
summing_up.bags: The bags stay closed.

ask.draw: Who draws?
ask.follow: "{who}: follow, or defy?"
ask.keep: "{who}: keep, or discard?"
ask.colour: White or black?
ask.colour.token: "Is {who}'s token white, or black?"
ask.colour.meditation: "Does {who} meditate for white, or black?"
ask.colour.conflict: Is this conflict white, or black?
ask.who.draw: Who draws?
ask.who.atrocity: Who is the witness of the atrocity?
ask.who.add_token: Whose bag is that token for?
ask.who.remove_token: Whose bag does that token leave?
ask.who.follow: Who follows the gut?
ask.who.resist: Who goes against the gut?
ask.who.keep_tokens: Whose tokens are kept?
ask.who.discard_tokens: Whose tokens are discarded?
ask.who.persuade: Who hears the counsel?
ask.who.meditate: Whose meditation is it?
ask.who.task_roll: Whose roll is it?
ask.who.own_roll: Whose roll is it?
ask.who.contest: Who opens the contest?
ask.who.stake: Whose stake is it?
ask.whose_bag: Whose bag is that token for?
ask.token: "Does the table grant {who} a {colour} token?"
ask.counsellor: Who gives the counsel?
ask.witness: Who is the witness of the atrocity?
ask.against: Against whom is the contest?
ask.stake: "[[Both close a hand on 1 to 12 tokens before either speaks, or type it unseen.]] {who}: how many tokens?"
ask.stake.second: "And {who}: how many tokens?"
ask.stake.amount: How many tokens are staked?
move.remove_token: to take out a token
move.cancel_contest: to call off the contest
move.draw: a gut draw
move.follow: to follow the gut
move.resist: to defy the gut
move.keep_tokens: to keep the tokens
move.discard_tokens: to discard the tokens
move.add_token: to add a token
move.persuade: counsel
move.meditate: meditation
move.atrocity: an atrocity
move.contest: a blind contest
move.stake: a stake
move.task_roll: a plain roll

refuse.draw.drawn: "{who} has drawn already, and must first follow or defy."
refuse.draw.committed: "{who} has already drawn for this conflict. Roll it first."
refuse.answer_gut.no_draw: There is no draw to answer. Say I draw from my bag.
refuse.answer_gut.answered: That draw has been rolled. Keep or discard its tokens.
refuse.answer_gut.committed: The conflict decides that. Roll it.
refuse.settle_tokens.no_draw: No tokens are out of the bag.
refuse.settle_tokens.drawn: First follow or defy the gut.
refuse.settle_tokens.committed: The conflict must be rolled first.
refuse.tokens: "I move from 1 to {most} whole tokens at a time."
refuse.bag_full: "{who}'s bag can take no more. Discard some tokens after a draw."
refuse.once_a_scene.counsel: Counsel is once a scene for each character. Wait for the next.
refuse.once_a_scene.meditation: Meditation is once a scene for each character. Wait for the next.
refuse.counsel_self: Counsel is for another. For yourself, say I meditate.
refuse.contest_self: A contest needs two sides. Name another player, or the GM.
refuse.stake: No contest is open. Challenge someone first.
refuse.cancel_contest: No contest is open.
refuse.not_in_contest: Only the two sides may stake.
refuse.stake_size: "A stake is from 1 to {most}."
refuse.stake_purse: That is more than the purse has left. Stake less; a stake of one is free.

help.conscience: >-
  At a hard choice, say I draw from my bag. To judge a deed, say add a white token, or a black, and for
  whom. You may also counsel someone, meditate, witness an atrocity, or challenge someone to a blind contest.
help.bag: At a hard choice, say I draw from my bag.
topics.conscience: the bag, tokens, draws, following, keeping, counsel, meditation, atrocity, contests
explain.bag: >-
  Each character has a hidden bag: white tokens for their noble aspiration, black for their dark desire.
  It starts even, usually with six of each, and I never say what is in it.
explain.tokens: After a good deed the others may add one white token to the doer's bag, and after a selfish one, a black.
explain.draw: >-
  At a key moment I draw tokens until the colour changes. The first colour is your gut, and the length of
  the run is its strength: from a mere inclination at one, to risking your life at four.
explain.following: >-
  After a draw I roll more dice the longer the run. Follow your gut and you keep the best die; defy it and
  you keep the worst. Usually four or more succeeds. A plain roll is a single die.
explain.keeping: After the roll you choose between your bag and the pool, for the whole run. If you draw again first, you kept it.
explain.counsel: >-
  Once a scene you may counsel another. Each success on three dice adds a white token to their bag, or a
  black one if you are tempting them.
explain.meditation: Once a scene you may meditate. Each success on three dice adds a token of the colour you choose.
explain.atrocity: A witness to an atrocity draws, and the run goes back doubled. White makes them resolute, and black selfish.
explain.contest: >-
  Each side secretly stakes 1 to 12 tokens of its colour in a fresh bag. The first colour out wins, by as
  much as its run. Stakes come from a purse that must last the game, but a stake of one is free.

advice.following: "{who} rolls {count:die|dice}, and needs a {success}. The best counts for following, and the worst for defying."
advice.keeping: "Keeping leaves {who} as before. Discarding makes the bag lighter by {run} {colour}, for good."
lesson.conscience: Each of you has a hidden bag, with white tokens for a noble aspiration and black for a dark desire.
practice.conscience: "At a hard choice, the bag gives your gut feeling. For practice, say I draw from my bag. Or say skip."
practice.conscience.follow: "Go along with it and your best die counts; go against it and your worst does. Try it: say I follow my gut."
practice.conscience.add_token: "The others judge your deeds, and so change your bag. Try it: say add a white token for {other}."

fact.noble_aspiration: "{who}'s aspiration is {value}."
fact.dark_desire: "{who}'s dark desire is {value}."
fact.purse: "{who}'s purse holds {left}."
fact.purse.staked: "What {who} has put in is secret. Before it, the purse held {left}."
open_contest: "A contest is open, and waits for {who}."
fact.last_draw: "{who} last drew {run} {colour}: {strength}."
fact.last_contest: "{who} won the last contest, against {loser}."
fact.none.last_draw: Nobody has drawn yet.
fact.none_for.last_draw: "{who} has not drawn yet."
fact.efforts.neither: "Counsel and meditation are both still open to {who} this scene."
fact.efforts.counsel: "Counsel is spent this scene, but meditation is still open to {who}."
fact.efforts.meditation: "Meditation is spent this scene, but counsel is still open to {who}."
fact.efforts.counsel_meditation: "Counsel and meditation are both closed to {who} until the next scene."
rank.most.purse: "The fullest purse, at {amount}: {who}."
rank.least.purse: "The lightest purse, at {amount}: {who}."

past_gut_drawn: "{who} drew {run} {colour}."
past_gut_answered.true.true: "{who} followed the gut, and succeeded."
past_gut_answered.true.false: "{who} followed the gut, and failed."
past_gut_answered.false.true: "{who} defied the gut, and succeeded."
past_gut_answered.false.false: "{who} defied the gut, and failed."
past_tokens_kept: "{who} kept the tokens."
past_tokens_discarded: "{who} discarded the tokens."
past_tokens_added: "{who} gained {count} {colour}."
past_tokens_removed: "{who} lost {count} {colour}."
past_task_rolled: "The dice showed {faces} for {who}."
past_atrocity_witnessed: "An atrocity was witnessed by {who}."
past_contest_opened: "{white} challenged {black}."
past_stake_placed: "{who} placed a stake."
past_contest_won: "{who} beat {loser} in a blind contest."
past_contest_cancelled: A contest was called off.
chronicle_stake_placed: []
chronicle_gut_drawn: "{who} looked within, and found {colour} there."
chronicle_gut_drawn.white: ["{who} was moved by {motive}.", "{who} felt the pull of {motive}."]
chronicle_gut_drawn.black: ["{who} was tempted by {motive}.", "{who} could not get away from {motive}."]
chronicle_gut_drawn.white.strong: "{who} would have risked much for {motive}."
chronicle_gut_drawn.black.strong: "{who} was gripped by {motive}."
chronicle_gut_answered.true.true.white: ["{who} did the right thing, and it worked.", "{who} acted well, and succeeded."]
chronicle_gut_answered.true.false.white: ["{who} tried to do right, and failed.", "{who} meant well, and it went wrong."]
chronicle_gut_answered.true.true.black: ["{who} gave way, and it paid.", "{who} acted selfishly, and succeeded."]
chronicle_gut_answered.true.false.black: ["{who} gave way, and gained nothing.", "{who} acted selfishly, and failed."]
chronicle_gut_answered.false.true.white: ["{who} held out, and succeeded.", "{who} did right regardless, and it worked."]
chronicle_gut_answered.false.false.white: ["{who} held out, but failed.", "{who} did right regardless, and it went wrong."]
chronicle_gut_answered.false.true.black: ["{who} knew better, did wrong, and succeeded.", "{who} put that aside, and it paid."]
chronicle_gut_answered.false.false.black: ["{who} knew better, did wrong, and failed.", "{who} put that aside, and gained nothing."]
chronicle_tokens_added: "{who}'s conscience gained a little more {colour}."
chronicle_tokens_added.white: ["{who} grew a little better.", "{who}'s better side grew stronger."]
chronicle_tokens_added.black: ["{who} grew a little worse.", "{who}'s worse side grew stronger."]
chronicle_tokens_discarded.white: "{who} let some good go."
chronicle_tokens_discarded.black: "{who} let some selfishness go."
chronicle_tokens_removed: []
chronicle_effort_made.counsel: "{by} had a word with {to}."
chronicle_effort_made.counsel.unheard: "{by} gave advice."
chronicle_effort_made.meditation: "{by} took time to think."
chronicle_atrocity_witnessed: "{who} saw something terrible, and felt nothing."
chronicle_atrocity_witnessed.white: "{who} saw something terrible, and grew resolute."
chronicle_atrocity_witnessed.black: "{who} saw something terrible, and grew selfish."
chronicle_contest_opened: []
chronicle_contest_cancelled: []
chronicle_contest_won: "{who} stood against {loser}, and won {degree}."
heading_gut_answered: "{who} chooses"
heading_atrocity_witnessed: "What {who} saw"
heading_contest_won: "{who} against {loser}"
portrait.motives: "{who} was torn between {white} and {black}."
portrait.motives.one: "{who} lived by {motive}."
ending.white: "{who} was ruled most by {white}."
ending.black: "{who} was ruled most by {black}."
ending.white.but: "Yet {who} was never quite free of {black}."
ending.black.but: "Yet {who} never quite gave up {white}."
ending.torn: "{who} is still divided, as much one way as the other."
ending.untried: "{who} was never put to the test."
chronicle_task_rolled: []
chronicle_tokens_kept: []

panel.draws: Draws
panel.draw.drawn: "{run} {colour}; to follow or defy"
panel.draw.committed: "{run} {colour}; for the conflict"
panel.draw.answered: "{run} {colour}; to keep or discard"
panel.draw.done: "{run} {colour}"
panel.staking: has yet to stake
panel.staked: has staked
title.conscience: the Conscience Bag

task_die_set: "Tasks use a die of {sides} sides, and succeed on {success} or more."
dice_reported: Noted.
ask.task_die: How many sides has the task die?
ask.face.plain: "Roll one die, {who}. What does it show?"
ask.face.best: "Roll {count:die|dice}, {who}. What is the best?"
ask.face.worst: "Roll {count:die|dice}, {who}. What is the worst?"
ask.successes: "Roll {dice} dice. How many show {success} or more?"
move.own_roll: that as your roll
move.set_task_die: to change the task die
refuse.face: "The task die shows from 1 to {sides}. Give me your roll again."
refuse.one_face: A plain roll is one die. Give me only that one.
refuse.success_on: "Success must begin at a number from {least} to {sides}."
past_dice_reported: "{who} gave a roll."
chronicle_dice_reported: []
understudy.contest: "{name} stands against you."
understudy.persuade: "{name} has a word with you."
understudy.draw: "{name} puts a hard choice before you."
worded_effort_made.counsel: "{by} had a word with {to}."
worded_effort_made.counsel.unheard: "{by} gave advice."
worded_effort_made.meditation: "{by} took time to think."
