word.town: the town
word.intimacy: Intimacy
word.desperation: Desperation
word.sincerity: Sincerity
field.master.name: the Master's name
field.master.needs: the Master's needs
field.master.wants: the Master's wants
field.master.fear: Fear
field.town: the town
field.reason: Reason
field.self_loathing: Self-loathing
field.weariness: Weariness
field.love: Love
field.more_than_human: More than Human
field.less_than_human: Less than Human
field.connections: Connections
detail_set.read_back.self_loathing: "{who}'s Self-loathing is {value}."
detail_set.read_back.weariness: "{who}'s Weariness is {value}."
detail_set.read_back.connections: "{who} cares for {value}."
interview.master.name: What is the Master called?
interview.master.needs: What does the Master need from the townsfolk?
interview.master.wants: What does the Master want from the wider world?
interview.master.fear: How great is the Master's Fear? Four is usual.
interview.town: What is the town called?
interview.reason: How great is the town's Reason? Three is usual.
interview.self_loathing: "Of three points, how many are {who}'s Self-loathing?"
interview.weariness: "And how many are {who}'s Weariness?"
interview.more_than_human: "How is {who} more than human, and with what exception?"
interview.less_than_human: "How is {who} less than human, and with what exception?"
later.more_than_human: "For my notes, how is {who} more than human?"
later.less_than_human: "For my notes, how is {who} less than human?"
later.connections: "First, which two townsfolk does {who} care for?"
interview.connections: "Name two townsfolk whom {who} cares for."

standing_changed.commanded: "A command for {who}."
standing_changed.obeys: "{who} is bound to make one roll toward the task."
standing_changed.unresisted: "{who} has not resisted, and is bound to the task."
standing_changed.captive: "{who} is captured[[, and their next scene is captivity]]."
standing_changed.in_captivity: "This is {who}'s scene of captivity."
standing_changed.freed: "{who} is free."
standing_changed.horror_due: "[[Self-loathing can rise no further.]] Next for {who}: the Horror Revealed."
horror_revealed: "The Horror Revealed. {who}'s player narrates a horror among other folk, with no Master or minion, killing nobody who carries Love."
conflict_must_wait: The conflict waits. Play this first, then declare it again.
unusual_split: "Self-loathing {self_loathing} and Weariness {weariness} do not make the usual three."
conflict_declared.resist: Resistance.
conflict_declared.overture: "An overture: {connection}."
conflict_declared.violence: Violence.
conflict_declared.villainy: Villainy.
conflict_declared.final: The final conflict.
conflict_cancelled: The unrolled conflict is set aside.
pool: "{dice:die|dice}"
pool.bonus: "{dice:die|dice} and {bonus}"
pools: "{who} has {mine}; {opponent} has {theirs}."
aid_lent: "{dice:die|dice} from {who}."
bonus_awarded: "{bonus}, on the side of {who}."
bonus_contested: Only a larger bonus is rolled.
trait_invoked.more: "{who} is More than Human."
trait_invoked.less: "{who} is Less than Human."
trait_settles: That decides it, once you say roll.
traits_cancel: The two traits cancel.
totals: "{mine}, against {theirs}."
conflict_settled.tie: A tie. The scene is interrupted.
conflict_settled.win: "{who} wins, and narrates."
conflict_settled.loss: "{who} loses. The GM narrates."
conflict_settled.loss.duel: "{opponent} wins, and narrates."
conflict_settled.loss.resist: "{who} loses, and must make one roll toward the task."
love_set: "{who}'s Love is {love}."
attributes_changed.self_loathing: "{who}'s Self-loathing is now {self_loathing}."
attributes_changed.self_loathing.alone: "Self-loathing {self_loathing}."
attributes_changed.weariness.alone: "Weariness {weariness}."
attributes_changed.weariness: "{who}'s Weariness is now {weariness}."
connection_gained: "{connection} is now a Connection of {who}."
connection_lost: "{connection} is lost to {who}, whose Love is now {love}."
endgame_began: "The Endgame begins. {who} has turned on {master}."
endgame_round: "First a scene each for {others}[[, without Fear. Then {rebel} may strike]]."
rebel_is_next: "{rebel} may strike next: say I confront the Master."
rebel_departed: With the rebel gone, the Endgame is off.
master_slain: "{master} is dead."
epilogues_begin: Now an epilogue for each minion.
epilogue.place: a place among the townsfolk
epilogue.new_master: a new Master
epilogue.killed: to be killed
epilogue.wanders: to wander away
epilogue.darkness: their own darkness
epilogue.disappears: a disappearance
epilogue.fear: to become a new source of Fear
epilogue_chosen: "For {who}: {epilogue}. Narrate it."
attribute: "{who}'s {field} is {value}."
attribute.table: "{field} is {value}."
attributes: "{who}: Self-loathing {self_loathing}, Weariness {weariness}, Love {love}."
standing.captive: "{who} is a captive."
standing.horror_due: "A horror is due from {who}."
standing.bound: "{who} is under orders."
standing.rebel: "{who} is the rebel."
endgame_distance: "{who} needs {short} more Love, and then to win against a command."
endgame_distance.ready: "{who} has Love enough, and need only win against a command."
endgame_distance.begun: The Endgame has already begun.
single_dice: "For {who}: {faces}."
single_dice.none: I have rolled no dice for the last conflict.
odds.conflict: "{who} wins {win} per cent of the time, ties {tie}, and loses {loss}."
odds.certain.win: "{who} is certain to win."
odds.certain.loss: "{who} is certain to lose."
summing_up.slain: "The town is free of {master}."
summing_up.unslain: "{master} lives on."

ask.resist: "{who}: resist, or obey?"
ask.who.command_minion: Which minion is commanded?
ask.who.award_bonus: Whose bonus die is it?
ask.who.invoke_trait: Whose trait is it?
ask.who.lose_connection: Whose Connection is lost?
ask.who.choose_epilogue: Whose epilogue is it?
ask.who.obey: Which minion obeys?
ask.who.resist_master: Which minion resists?
ask.who.violence: Whose violence is it?
ask.who.villainy: Whose villainy is it?
ask.who.overture: Whose overture is it?
ask.who.confront_master: Who strikes the final blow?
ask.who.aid: Who lends aid?
ask.who.gain_connection: Whose Connection is it?
ask.who.ask_attribute: Which minion's numbers?
ask.who.ask_endgame: Which minion's Endgame?
ask.connection: "To whom is the overture? {known:or}, or someone new?"
ask.connection.new: Which of the townsfolk is the Connection?
ask.epilogue: "{who}, choose an epilogue: {options:or}."
ask.next_epilogue: "[[When it is told, say next.]]"
ask.bonus: Which bonus die? Intimacy, Desperation or Sincerity?
ask.trait: Which trait? More than Human, or Less?
ask.total: "What is the total for {who}?"
move.cancel_conflict: to set the conflict aside
move.gain_connection: a new Connection
move.lose_connection: that a Connection is lost
move.choose_epilogue: that as an epilogue
move.next_epilogue: that the epilogue is told
move.command_minion: a command
move.obey: to obey
move.resist_master: resistance
move.violence: violence
move.villainy: villainy
move.overture: an overture
move.confront_master: the final conflict
move.aid: aid
move.award_bonus: a bonus die
move.invoke_trait: a trait
move.roll_conflict: to roll
move.own_dice: those as the totals

refuse.prepare: No conflict is pending. Declare one first.
refuse.settle: No conflict is pending. Declare one first.
refuse.command.endgame: There are no commands in the Endgame. Play violence, villainy or an overture.
refuse.command.epilogues: The Master is dead. Choose the epilogues.
refuse.declare.epilogues: The Master is dead. Choose the epilogues.
refuse.confront.epilogues: The Master is dead. Choose the epilogues.
refuse.confront.servitude: The Master cannot be harmed before the Endgame. Gain Love, then win against a command.
refuse.epilogue: Epilogues come when the Master is dead.
refuse.epilogue_closed: "That is not open to {who}. Choose {options:or}."
refuse.not_the_rebel: "Only {rebel} may do that. You can lend aid."
refuse.scenes_awaited: "First a scene is owed to {who}. Set it, or say Narrator, skip, and the name."
refuse.conflict_self: A minion cannot be on both sides. Name another.
refuse.already_in_conflict: "{who} is already in this conflict."
refuse.not_in_conflict: "{who} is not a side in this conflict. It is {actor}'s."
refuse.aid.captive: "{who} is a captive, and cannot aid until that scene is played."
refuse.too_weary: "{who} cannot aid without more Love than Weariness."
refuse.master_sincerity: The Master is never sincere. Award Intimacy or Desperation.
refuse.trait_cannot_settle: Traits settle only violence and villainy. This must be rolled.
refuse.helpers_trait: "A helper's trait does not count. Only {actor}'s can."
refuse.less_beats_more: Less than Human has been invoked, and it prevails.
refuse.trait_has_settled: A trait has decided this conflict. Say roll.
refuse.total_too_high: "{who} can score at most {most}. Fours count for nothing; give the totals again."
refuse.not_townsfolk: A Connection is one of the townsfolk. Name one.
refuse.connections_full: "A minion has at most {most} Connections. Choose one of them."
ask.sure.love_moved: "Does {new} take the place of {old}, with the same Love?"
ask.sure.love_lost: "{who} would lose the Love of {connections}. Shall I go on?"
refuse.connection_known: "{connection} is already a Connection of {who}."
refuse.no_such_connection: "{connection} is not such a Connection."

help.master.servitude: >-
  To start a conflict, say I commit violence; or villainy; or say I make an overture, and to whom. When
  commanded, say I resist the Master.
help.master.conflict: >-
  A conflict is pending. Others may lend aid, the GM may award a bonus die, or a trait may be invoked.
  Then say roll. With your own dice, give both totals.
help.master.endgame: Each other minion has a scene. Then the rebel should say I confront the Master.
help.master.epilogues: Each player in turn has an epilogue to tell. After each, say next.
topics.master: Fear and Reason, attributes, traits, dice, the bonus die, commands, overtures, violence, villainy, minion against minion, aid, captivity, the Horror, the Endgame, epilogues
explain.fear: The Master has Fear and the town has Reason. The table sets both at the start, and play does not change them.
explain.attributes: >-
  Self-loathing makes a minion better at harm and worse at tenderness. Weariness hinders resistance and
  violence. Love, gained from Connections, is what lets a minion defy the Master.
explain.traits: >-
  More than Human wins violence or villainy without a roll, and Less than Human loses it, unless the
  trait's exception applies. If both apply, Less prevails.
explain.dice: >-
  Each side sums a pool of four-sided dice, at least one, in which fours score nothing. The higher total
  narrates. A tie interrupts the scene. There is one roll to a scene.
explain.bonus: >-
  The GM may award one bonus die: four sides for Intimacy, six for Desperation, eight for Sincerity. If both
  sides earn one, only the larger is rolled.
explain.commands: >-
  To resist a command, a minion rolls Love less Weariness, against Fear plus Self-loathing. One who loses, or
  does not resist, must make one roll toward the task.
explain.overture: >-
  In an overture a minion rolls Reason less Self-loathing, against Fear less Reason. They gain one Love
  whatever happens, and one Self-loathing too if they lose.
explain.violence: >-
  For violence a minion rolls Fear plus Self-loathing, against Reason plus their own Weariness. Winning adds
  Self-loathing, and losing adds Weariness.
explain.villainy: For wrongdoing without violence a minion rolls Fear plus Self-loathing, against Reason. Winning adds Self-loathing.
explain.duel: >-
  Between minions, each rolls Fear plus their own Self-loathing. The winner gains Self-loathing, and if it was
  violent the loser gains Weariness.
explain.aid: A helper adds dice equal to their Love less Weariness, and shares any Self-loathing or Weariness that results.
explain.captivity: >-
  A minion whose lost violence leaves Weariness above Reason is captured. Their next scene is captivity, and
  they cannot aid until it is over.
explain.horror: >-
  If Self-loathing would pass Love plus Reason, it stays put, and that player's next scene is a horror among
  other folk, with no Master or minion in it.
explain.endgame: >-
  The Endgame begins when a minion wins against a command with Love above Fear plus Weariness. The others
  each have a scene, then the rebel rolls against the Master, and so on until he dies.
explain.epilogues: >-
  When the Master is dead, each minion's attributes open one or more endings, and the player chooses. Nobody
  is ever given the darkest one, and it may always be told as a disappearance.

advice.resist: "Against a command, {who} has {mine:die|dice} to {theirs}. A win refuses it; a loss means one roll toward the task."
advice.overture: "In an overture, {who} has {mine:die|dice} to {theirs}. Love goes up by one whatever happens, and a loss also adds one Self-loathing."
advice.violence: "For violence, {who} has {mine:die|dice} to {theirs}. A win adds one Self-loathing, and a loss one Weariness."
advice.villainy: "For villainy, {who} has {mine:die|dice} to {theirs}. A win adds one Self-loathing, and a loss costs nothing."
advice.horror_looms: "But {who}'s Self-loathing is at its limit, so any more brings the Horror Revealed instead."
advice.capture_looms: "A loss would also see {who} captured."
advice.traits: In violence or villainy, More wins and Less loses without a roll, unless its exception applies.
advice.bound: "{who} is bound, and must make one roll toward the task. Won or lost, that ends it."
advice.aid: "{who} can lend {dice:die|dice}, and would share any Self-loathing or Weariness that results."
advice.aid.unable: "{who} cannot lend dice without more Love than Weariness."
advice.epilogues: "As things stand, {who} would have {options:or}."
lesson.master: You are the minions of a terrible Master. I keep the numbers and roll the dice, once a scene.
practice.master: "He will give dreadful orders, and you can try to refuse. For practice, say I resist the Master. Or say skip."
practice.master.violence: "Fail, and you must do harm, and loathe yourself. Try it: say I commit violence."
practice.master.overture: "Reach out to the townsfolk and you gain Love. Enough Love ends him. Try it: say I make an overture."
practice.master.roll_conflict: "Others may lend aid, and the GM a bonus die. Then someone calls for the dice: say roll the conflict."

fact.master.name: "The Master is {master}."
fact.master.needs: "{master} needs {value}."
fact.master.wants: "{master} wants {value}."
fact.town: "The town is {town}."
fact.more_than_human: "{who}'s More than Human is {value}."
fact.less_than_human: "{who}'s Less than Human is {value}."
fact.connections: "{connection} is a Connection of {who}."
fact.connections.loved: "{connection} is a Connection of {who}, with {love} Love."
fact.love_for: "{who}'s Love for {connection} is {love}."
fact.orders.open: "{who} has been told to {task}."
fact.orders.bound: "{who} was told to {task}, and still owes a roll toward it."
fact.orders.past: "{who} was last told to {task}, and is no longer bound by it."
fact.orders.unheard: "{who} was given an order, but I have no note of its words."
fact.none.orders: No order has been given yet.
fact.none_for.orders: "{who} has had no order yet."
fact.none.standing: Nobody is captive, under orders or owing a horror.
fact.none_for.standing: "{who} is free, and under no orders."
fact.pools.resist: "Against a command, {who} has {mine:die|dice} to the Master's {theirs}."
fact.pools.overture: "In an overture, {who} has {mine:die|dice} to the town's {theirs}."
fact.pools.violence: "In violence, {who} has {mine:die|dice} to the town's {theirs}."
fact.pools.villainy: "In villainy, {who} has {mine:die|dice} to the town's {theirs}."
fact.none.pools: No conflict is pending.
fact.none_for.pools: No conflict is pending.
rank.most.weariness: "The weariest, at {amount}: {who}."
rank.least.weariness: "The least weary, at {amount}: {who}."
rank.most.self_loathing: "The most Self-loathing, at {amount}: {who}."
rank.least.self_loathing: "The least Self-loathing, at {amount}: {who}."
rank.most.love: "The most Love, at {amount}: {who}."
rank.least.love: "The least Love, at {amount}: {who}."
idea.command: "An errand for {who}: to {idea}."

past_standing_changed.commanded.true: "{who} was given a command."
past_standing_changed.bound.true: "{who} was bound to obey."
past_standing_changed.captive.true: "{who} was captured."
past_conflict_declared: "{who} began a conflict."
past_conflict_cancelled: A conflict was set aside.
past_aid_lent: "{who} aided {helped}."
past_bonus_awarded: A bonus die was awarded.
past_trait_invoked: A trait was invoked.
past_conflict_settled.resist.win: "{who} resisted the Master."
past_conflict_settled.resist.loss: "{who} failed to resist the Master."
past_conflict_settled.overture.win: "{who}'s overture was welcomed."
past_conflict_settled.overture.loss: "{who}'s overture went badly."
past_conflict_settled.violence.win: "{who} did violence, and prevailed."
past_conflict_settled.violence.loss: "{who} did violence, and was beaten."
past_conflict_settled.villainy.win: "{who}'s villainy succeeded."
past_conflict_settled.villainy.loss: "{who}'s villainy failed."
past_conflict_settled.final.win: "{who} overcame the Master."
past_conflict_settled.final.loss: "{who} struck at the Master, and failed."
past_conflict_settled: "{who} was interrupted, and nothing was settled."
past_connection_gained: "{who} came to care for {connection}."
past_connection_lost: "{who} lost {connection}."
past_horror_revealed: "A horror came of {who}'s self-loathing."
past_endgame_began: "{who} began the Endgame."
past_master_slain: The Master died.
past_epilogue_chosen.place: "{who} found a place among the townsfolk."
past_epilogue_chosen.new_master: "{who} went to serve a new Master."
past_epilogue_chosen.killed: "{who} was killed."
past_epilogue_chosen.wanders: "{who} gave up, and wandered away."
past_epilogue_chosen.darkness: "{who} was lost."
past_epilogue_chosen.disappears: "{who} was not seen again."
past_epilogue_chosen.fear: "{who} became a new source of Fear."
chronicle.title.master: "The house of {master}"
chronicle_standing_changed.commanded.true: ["{master} gave {who} an order.", "{who} had an order from {master}."]
chronicle_standing_changed.commanded.true.task: ["{master} told {who} to {task}.", "{who} was told by {master} to {task}."]
chronicle_standing_changed.commanded.true.quoted: "{master} gave {who} an order: {task:sentence}"
chronicle_standing_changed.bound.true: ["{who} did not refuse.", "{who} went to do it."]
chronicle_conflict_settled: ["{who} was interrupted, and nothing was settled.", "Something cut {who} short."]
chronicle_conflict_settled.resist.win: ["{who} refused, and {master} could not force it.", "{who} held out against {master}."]
chronicle_conflict_settled.resist.loss: ["{who} tried to refuse, and could not.", "{master} was too strong for {who}."]
chronicle_conflict_settled.overture.win: ["{who} went to {connection}, and was welcomed.", "{connection} was kind to {who}."]
chronicle_conflict_settled.overture.loss: ["{who} went to {connection}, and it went badly.", "{connection} shrank from {who}."]
chronicle_conflict_settled.overture.tie: "{who} went to {connection}, and they were interrupted."
chronicle_conflict_settled.violence.win: ["{who} did violence, and prevailed.", "{who} used force, and it worked."]
chronicle_conflict_settled.violence.win.victim: "{who} did violence to {connection}."
chronicle_conflict_settled.violence.win.task: "{who} used force to {task}."
chronicle_conflict_settled.violence.win.duel: "{who} fought {against}, and won."
chronicle_conflict_settled.violence.loss: ["{who} did violence, and was beaten.", "{who} used force, and it failed."]
chronicle_conflict_settled.violence.loss.victim: "{who} set upon {connection}, and was beaten."
chronicle_conflict_settled.violence.loss.task: "{who} tried by force to {task}, and was beaten."
chronicle_conflict_settled.violence.loss.duel: "{who} fought {against}, and lost."
chronicle_conflict_settled.villainy.win: ["{who}'s villainy succeeded.", "{who} did a wrong, and was not stopped."]
chronicle_conflict_settled.villainy.win.victim: "{who} wronged {connection}."
chronicle_conflict_settled.villainy.win.task: "{who} contrived to {task}."
chronicle_conflict_settled.villainy.win.duel: "{who} outwitted {against}."
chronicle_conflict_settled.villainy.loss: ["{who}'s villainy failed.", "{who} tried a trick, and it failed."]
chronicle_conflict_settled.villainy.loss.task: "{who} schemed to {task}, and failed."
chronicle_conflict_settled.villainy.loss.duel: "{who} schemed against {against}, and failed."
chronicle_conflict_settled.final.win: "{who} overcame {master}."
chronicle_conflict_settled.final.loss: "{who} struck at {master}, and failed."
chronicle_endgame_began: "{who} turned on {master}."
chronicle_master_slain: "{master} died."
heading_conflict_settled: "{who} at work"
heading_conflict_settled.overture: "{who} and {connection}"
heading_conflict_settled.resist: "{who} before {master}"
heading_conflict_settled.final: "{who} against {master}"
heading_horror_revealed: A horror
heading_endgame_began: "{who} turns"
heading_master_slain: "The death of {master}"
portrait.master: "They served {master}."
portrait.master.town: "They served {master}, above {town}."
portrait.master.needs: "{master} needed {value}."
portrait.master.wants: "{master} wanted {value}."
portrait.more_than_human: "{who}'s gift is {value}."
portrait.less_than_human: "{who}'s affliction is {value}."
portrait.more_than_human.named: "{value}."
portrait.less_than_human.named: "But {value}."
portrait.connections: "{who} cares for {connections}."
ending.place: "{who} found a place among the townsfolk."
ending.new_master: "{who} went to serve a new Master."
ending.killed: "{who} was killed."
ending.wanders: "{who} gave up, and wandered away."
ending.darkness: "{who} was lost."
ending.disappears: "{who} was not seen again."
ending.fear: "{who} became a new source of Fear."
ending.loved: "{who} still serves, but is loved."
ending.weary: "{who} still serves, and is tired."
ending.serving: "{who} still serves."
ending.rebel: "{who} has turned on {master}, and there is no going back."
ending.rebel.slew: "It was {who} who ended {master}."
ending.dearest: "{who} loved {connection} best."
chronicle_conflict_declared: []
chronicle_conflict_declared.overture: "{who} sought out {connection}."
chronicle_conflict_cancelled: []
chronicle_bonus_awarded: []
chronicle_trait_invoked: []

panel.minions: Minions
panel.minion: "Self-loathing {self_loathing}, Weariness {weariness}, Love {love}. {notes:sentences}"
panel.fear: "Fear {fear}"
panel.reason: "Reason {reason}"
panel.conflict: Conflict
panel.pending: Pending
panel.connections: Connections
panel.love: "{name} (Love {love})"
title.master: Master

total_reported: "{total}."
refuse.totals_unclear: I could not make totals of that. Give me one total for each side.
past_total_reported: A total was given.
chronicle_total_reported: []
epilogue_waits: "The last epilogue waits for {who}. To finish without it, say Narrator, end the game."
understudy.task: "{master} wants you to {task}."
worded_ending: "So to {who}."
worded_ending.place: "{who} found a place among the townsfolk."
worded_ending.new_master: "{who} went to serve a new Master."
worded_ending.killed: "{who} was killed."
worded_ending.wanders: "{who} wandered away."
worded_ending.fear: "{who} became a new source of Fear."
worded_standing_changed.commanded.true: ["{master} had an order for {who}.", "{master} sent for {who}."]
worded_deed.resist: "{who} stood up to {master}."
worded_deed.overture: "{who} sought out {connection}."
worded_deed.violence: ["{who} turned to violence.", "For {who} it came to blows."]
worded_deed.villainy: ["{who} turned to villainy.", "{who} had a scheme."]
worded_deed.final: "{who} went to face {master}."
