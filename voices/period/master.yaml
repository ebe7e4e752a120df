greeting: "The lamps are lit, and the gate is barred. This is {game}, and its servants are {players}. {first} is summoned first. Should you want a lesson, say Narrator, teach us."
scene_set:
  - "[Thunder, some way off.] Scene {number} discovers {present}."
  - "[A door groans.] Scene {number} finds {present}."
  - "[The fog thickens.] Scene {number} brings us {present}."
  - "[A bell tolls.] Scene {number} concerns {present}."
  - "[The crows settle.] Scene {number} holds {present}."
  - "[One candle is left.] Scene {number} admits {present}."
scene_ended:
  - "[The dark closes over it.] The next scene belongs to {next}."
  - "[The wind takes the rest.] {next} is wanted now."
  - "[Best not to watch.] We look next to {next}."
  - "[The shutters close.] The turn passes to {next}."
  - "[The wick drowns.] {next} has the next scene."
  - "[Silence, of a kind.] The bell rings for {next}."
conflict_declared.violence: ["Violence[, and the dogs fall quiet].", "[It comes to this.] Violence.", "Violence, then.", "[There will be blood.] Violence.", "Violence[, under a thin moon].", "[No more words.] Violence."]
conflict_declared.villainy: ["Villainy[, on soft feet].", "[It comes to this.] Villainy.", "Villainy, then.", "[The town sleeps.] Villainy.", "Villainy[, by a shuttered lamp].", "[Quietly, now.] Villainy."]
conflict_declared.resist: ["Defiance[, in a very small voice].", "[The candles lean away.] Defiance.", "Defiance, then.", "[The house holds its breath.] A refusal.", "A refusal[, of all things].", "[The chain draws tight.] Defiance."]
conflict_declared.overture: ["[A lighted window.] {connection} is approached.", "[Cap in hand.] An overture: {connection}.", "[Hope, poor thing.] {connection} is sought.", "[A knock, too soft.] {connection} answers.", "[Mind the mud.] {connection} is visited.", "[The heart is a fool.] {connection} looks up."]
conflict_declared.final: The last door opens.
conflict_settled.win:
  - "[It is done.] {who} wins, and tells it."
  - "[The night obliges.] {who} prevails. Narrate."
  - "[Nothing stops it.] The victory is {who}'s to tell."
  - "[So be it.] {who} wins. Say how."
  - "[The crows take note.] {who} triumphs, and narrates."
  - "[No one will forget this.] {who} wins, and has the telling."
conflict_settled.loss:
  - "[It goes wrong.] {who} loses. The GM tells it."
  - "[Torches in the lane.] {who} fails. The GM narrates."
  - "[The night is unkind.] {who} is undone. The GM narrates."
  - "[A twig snaps.] {who} loses. The GM says how."
  - "[Luck was never a friend.] {who} is worsted. The GM narrates."
  - "[Somewhere a dog barks.] {who} is beaten. The GM narrates."
standing_changed.captive: "[Hands close in.] Next for {who}: captivity."
endgame_began: "Something long bent stands upright. {who} has turned on {master}, and the Endgame begins."
master_slain: "{master} is dead, and the house is only a house."
summing_up.slain: "In the town, someone opens a shutter. They are free of {master}."
summing_up.unslain: "A light still burns in the tower. {master} lives on."
standing_changed.commanded:
  - "[The bell-rope jerks.] {master} has spoken."
  - "[The candles shrink.] There are orders."
  - "{master} is waiting."
  - "[That voice again.] It is a command."
  - "You heard {master}."
  - "[The house listens.] The order is given."
ask.resist: ["Resist, {who}, or obey?", "Do you resist, {who}, or obey?", "Will you obey, {who}, or resist?", "Dare you resist, {who}, or will you obey?", "Obey, {who}, or resist?", "Which, {who}: resist, or obey?"]
standing_changed.obeys:
  - "{who} bows, and owes one roll toward the task."
  - "[Of course.] {who} is bound to one roll toward the task."
  - "[The chain holds.] {who} must make one roll toward it."
  - "{who} fetches the lantern. One roll is owed."
  - "[It is easier so.] {who} owes the task one roll."
  - "{who} goes down the hill, bound for one roll."
scene_set.placed:
  - "Scene {number} discovers {present} {where}."
  - "Scene {number} finds {present} {where}. [It is cold.]"
  - "Scene {number} has {present} {where}. [Thunder, far off.]"
  - "Scene {number} holds {present}, {where}."
  - "Scene {number} catches {present} {where}. [A bell tolls.]"
  - "Scene {number} leaves {present} {where}[, in the dark]."
scene_set.implied: ["Scene {number}[ tolls].", "Scene {number}[ falls].", "Scene {number}[ creeps in].", "Scene {number}[ stirs].", "Scene {number}[ darkens].", "Scene {number}[ wakes]."]
pools:
  - "{who} has {mine}; {opponent}, {theirs}."
  - "{who} clutches {mine}; {opponent}, {theirs}."
  - "{who} brings {mine}; {opponent}, {theirs}."
  - "{who} musters {mine}; {opponent}, {theirs}."
  - "{who} holds {mine}; {opponent}, {theirs}."
  - "{who} rattles {mine}; {opponent}, {theirs}."
totals: ["{mine}, against {theirs}.", "[The bones say] {mine} to {theirs}.", "{mine} to {theirs}.", "[They fall] {mine} to {theirs}.", "[It is] {mine} against {theirs}.", "[The dice give] {mine} to {theirs}."]
conflict_settled.tie:
  - "A tie. [Someone is coming.] The scene is interrupted."
  - "A tie. [The lamp goes out.] The scene breaks off."
  - "A tie. [A scream, elsewhere.] Nothing is settled."
conflict_settled.win.overture:
  - "{who} is welcomed[, and the door stays open]. Narrate."
  - "{who} wins[, and nobody screams]. Tell it."
  - "{who} wins a smile. Say how."
  - "It goes well for {who}[, for once]. Narrate."
  - "{who} is asked in[, to the fire]. Tell it."
  - "{who} wins[, and hardly believes it]. Narrate."
conflict_settled.loss.overture:
  - "{who} falters. [They shrink back.] The GM narrates."
  - "{who} loses. [The bolt slides home.] The GM tells it."
  - "{who} fails[, and the words come out wrong]. The GM narrates."
  - "{who} loses. [A child starts to cry.] The GM narrates."
  - "{who} is spurned. The GM narrates."
  - "{who} fails. [The curtain falls back.] The GM tells it."
conflict_settled.win.resist:
  - "[The chain slackens.] {who} has refused, and tells it."
  - "{who} wins[, and the word is no]. Narrate."
  - "[The house is astonished.] {who} holds out, and narrates."
conflict_settled.loss.resist:
  - "[The old voice is too strong.] {who} must make one roll toward the task."
  - "{who} fails[, and the knees bend]. One roll is owed to the task."
  - "{who} loses, and is bound to one roll toward it."
  - "[It was a small no.] {who} owes the task one roll."
  - "{who} fails. [The chain holds.] The task must have one roll."
  - "{who} is overborne, and must attempt the task once."
conflict_settled.loss.duel: "{opponent} is left standing, and narrates."
love_set: ["Love[ is now] {love}.", "Love[ warms to] {love}.", "Love[ rises to] {love}.", "Love[ flickers up to] {love}.", "Love[ climbs to] {love}.", "Love[ grows to] {love}."]
attributes_changed.self_loathing.alone: ["Self-loathing[ deepens to] {self_loathing}.", "Self-loathing[ creeps to] {self_loathing}.", "Self-loathing[ festers to] {self_loathing}.", "Self-loathing {self_loathing}[; avoid mirrors]."]
attributes_changed.weariness.alone: ["Weariness[ drags to] {weariness}.", "Weariness[ deepens to] {weariness}.", "Weariness {weariness}[, and the hill is steep]."]
attributes_changed.self_loathing:
  - "{who}'s Self-loathing deepens to {self_loathing}."
  - "{who}'s Self-loathing creeps to {self_loathing}."
  - "Self-loathing, in {who}, rises to {self_loathing}."
  - "{who}'s Self-loathing festers to {self_loathing}."
  - "{who}'s Self-loathing is now {self_loathing}[; avoid mirrors]."
  - "{who}'s Self-loathing swells to {self_loathing}."
attributes_changed.weariness:
  - "{who}'s Weariness drags to {weariness}."
  - "{who}'s Weariness is now {weariness}[, and the hill is steep]."
  - "Weariness, in {who}, rises to {weariness}."
  - "{who}'s Weariness deepens to {weariness}."
  - "{who} limps home with Weariness {weariness}."
  - "{who}'s Weariness settles at {weariness}."
aid_lent: ["{who} creeps up with {dice:die|dice}.", "{dice:die|dice} from {who}[, who need not have].", "[A second pair of hands.] {dice:die|dice} from {who}."]
bonus_awarded: ["{bonus} attends {who}.", "{bonus} favours {who}.", "{bonus} steadies {who}."]
trait_invoked.more: ["{who} is More than Human[, and it shows].", "Something in {who} is More than Human."]
trait_invoked.less: ["{who} is Less than Human[, and cannot hide it].", "Something in {who} is Less than Human."]
trait_settles: That settles it; say roll.
conflict_cancelled: The unrolled conflict is dropped.
standing_changed.in_captivity: "A lock turns. This is {who}'s scene of captivity."
standing_changed.freed: "{who} is free, or as free as before."
standing_changed.horror_due: "[[Self-loathing can rise no further.]] Next for {who}: the Horror Revealed."
horror_revealed: "The Horror Revealed. {who}, tell us what befalls the innocent. No Master, no minion; and nobody who is loved may die."
connection_gained: "{connection} is now a Connection of {who}[, poor soul]."
connection_lost: "{connection} is lost to {who}, whose Love gutters to {love}."
endgame_round: "First a scene each for {others}[[, with Fear gone from them. Then {rebel} may strike]]."
rebel_is_next: "The stair is clear, {rebel}. [[When you dare, say I confront the Master.]]"
attribute: "{who}'s {field} stands at {value}[, in the ledger]."
single_dice: "The bones gave {who} {faces}."
ask.next_epilogue: "[[When it is told, and not before, say next.]]"
ask.first_name: Who comes first? Give your character's name, or ask for a ready-made one.
ask.next_name: ["Who is next? [[When the last is in, say Narrator, let us begin.]]", "Who is next?"]
offer_lesson: If you need instruction, say Narrator, teach us.
endgame_distance: "{who} needs {short} more Love, and then the nerve to win against a command."
odds.conflict: "{who} wins {win} per cent of such nights, ties {tie}, and loses {loss}."
epilogues_begin: Morning comes, and each of you must go somewhere.
epilogue_chosen: "For {who}: {epilogue}. Tell us how."
epilogue_chosen.place: "For {who}: a place among the townsfolk. Tell us whose door opens."
epilogue_chosen.new_master: "For {who}: a new Master. Tell us whose bell rings."
epilogue_chosen.wanders: "For {who}: to wander away. Tell us by which road."
epilogue_chosen.fear: "For {who}: to become a new source of Fear. Tell us what the children whisper."
epilogue_chosen.darkness: "For {who}: their own darkness. Tell as much or as little as you wish."
epilogue_chosen.disappears: "For {who}: a disappearance. Tell us what is left behind."
ask.epilogue: "{who}, more than one road is open. Choose: {options:or}."
ask.connection: "At whose door is the overture? {known:or}, or someone new?"
interview.master.name: What is the Master called? Say it softly.
interview.connections: "Name two townsfolk whom {who} watches, and wishes well."
later.connections: "First: which two townsfolk does {who} watch, and wish well?"
fact.more_than_human: ["{who}'s More than Human is {value}.", "{who}'s dreadful gift is {value}."]
fact.less_than_human: ["{who}'s Less than Human is {value}.", "{who}'s affliction is {value}."]
fact.orders.bound: "{who} was bidden to {task}, and still owes it a roll."
fact.orders.open: "{who} is bidden to {task}."
fact.master.needs: "{master} needs {value}[, and always more]."
fact.master.wants: "{master} wants {value}[, and will have it]."
rank.most.weariness: "Weariest of all, at {amount}: {who}. [And dawn is far off.]"
idea.command:
  - "{master} might bid {who} {idea}."
  - "Let {who} be sent to {idea}."
  - "It would please {master} to have {who} {idea}."
  - "There is work for {who}: to {idea}."
  - "Tonight {who} might be made to {idea}."
  - "A small thing, {who}: only to {idea}."

# The lines of any table.
greeting.resumed: "You have come back to {game}. They always do."
greeting.setup: "The lamps are lit, and the gate is barred. This is {game}. Talk of who you are, and I will write it down. To be led, say Narrator, interview us."
play_began: "The household is assembled: {players}. {first} is summoned first."
character_joined: ["{name}. You are expected.", "{name}. Wipe your feet.", "{name}. The gate shuts behind you.", "{name}. There is straw in the corner."]
ask.about: "Describe yourself, {who}[[, so that I know your voice. If the name is wrong, spell it]]."
introduced: [You will do., How unfortunate., That is enough light.]
detail_set.brief: [It is written., So be it., The ledger has it., I feared so.]
interview.begins: The ledger wants a few things. You may say skip, go back, or enough.
interview.ends: The ledger is content.
interview.ends.setup: The ledger is content. When you are ready, say Narrator, let us begin.
interview.ends.setup.short: The ledger is content, for now. When you are ready, say Narrator, let us begin.
scene_entered: ["{who} is in the doorway.", "{who} has been there some time.", "A step on the stair: {who}.", "{who} comes out of the fog.", "The latch lifts for {who}.", "And there stands {who}."]
scene_left: ["{who} is gone into the dark.", "The fog takes {who}.", "{who}'s footsteps fade.", "The door swings shut on {who}.", "{who} has fled.", "Where {who} stood, a draught."]
turn_skipped: "{who} keeps to the shadows. The bell rings for {next}."
turn.between: "The bell rings next for {next}."
ask.present: Who is abroad in this scene?
ask.who_speaks: ["Who is there?", "Whose voice was that?"]
thanked: [Nobody thanks me., Do not let him hear you., How strange. A kindness., Save it for the town., I only keep the ledger., You are welcome.]
undo: ["It was only a dream: {what:sentences}", "Blotted from the ledger: {what:sentences}", "The clock runs backward on this: {what:sentences}", "Undone, and buried: {what:sentences}", "The fog takes this back: {what:sentences}", "This never was: {what:sentences}"]
unclear: ["I did not follow. [The wind took it.]", "The walls are thick. Once more?", "I missed your meaning.", "Say it another way[, and closer].", "That was lost in the thunder.", "I heard, but did not understand."]
note_kept: ["The ledger has it: {text}.", "It is written: {text}.", "In black ink: {text}.", "The house will remember: {text}.", "So noted: {text}.", "Scratched on the wall: {text}."]
fact.none: ["I have no note of that.", "I have no note of that. [The page is torn out.]", "Of that I have no note.", "I have no note of it. [Perhaps that is best.]", "The ledger has no note of that.", "I have no note of that[, and dare not guess]."]
idea.neglected: "{who} has been too long in the shadows."
idea.scene: ["Picture {idea}.", "There might be {idea}.", "The night offers {idea}.", "Suppose {idea}.", "I see {idea}.", "What of {idea}?"]
idea.name: ["The parish register has one {idea}.", "{idea}, poor soul.", "{idea}.", "They are called {idea}."]
coin_tossed.heads: ["Heads[, though the face is worn away].", "It is heads."]
coin_tossed.tails: ["Tails[, and it rolls into the drain].", "It is tails."]
timer.set: "{length}. [The sand is running.]"
timer.due: "The sand has run out. Time is up: {length}."
recap: The ledger reads thus.
recap.nothing: Nothing has happened yet. It will.
previously: When the lamps last went out, it stood thus.
recap_scene.placed: "We were {where}."
recap_last_scene: "Last, the night found {present}."
recap_last_scene.placed: "Last, the night found {present} {where}."
lesson.right: [You learn quickly., He will be pleased., Just so.]
lesson.practised: "You learn quickly. In earnest, you would hear this."
lesson.over: That was only practice, and nobody has been hurt. Yet.
game_ended: "After {scenes:scene|scenes}, the last candle is out."
game_ended.sceneless: The last candle is out.
chronicle_offer: To read the ledger, run narrator chronicle.
goodbye: The ledger is locked. Go home by the lit streets.

chronicle.title: A history found in the ruins
chronicle.cast: "These pages concern {players}, for whom somebody ought to pray."
chronicle.endings: What the morning found
chronicle.endings.so_far: As the night stands
chronicle.unfinished: Here the ink is still wet.
chronicle_game_ended: The remaining leaves are blank, and so the story ended.
chronicle_scene_set: ["Night found {present} together.", "The fog parted on {present}.", "The next leaf speaks of {present}."]
chronicle_scene_set.alone: ["{present} was abroad that night.", "The next leaf speaks of {present}.", "Nobody saw {present} go out.", "The bell rang for {present}.", "{present} did not sleep.", "It was {present}'s hour."]
chronicle_scene_set.placed: ["Night found {present} {where}.", "There was a light {where}, and by it {present}.", "The next leaf places {present} {where}.", "Nobody should have been {where} at that hour, least of all {present}."]
chronicle_scene_entered: ["Then {who} was in the doorway.", "{who} came out of the fog."]
chronicle_scene_left: ["{who} fled.", "The dark took {who}."]
chronicle_note_kept: ["It was whispered that {text}.", "The margin adds that {text}.", "Everyone knew, and nobody said, that {text}."]
chronicle_standing_changed.commanded.true: ["{master} sent for {who}, and gave an order.", "{master} had a use for {who}."]
chronicle_standing_changed.commanded.true.task:
  - "{master} sent for {who}, and the order was to {task}."
  - "It was {master}'s pleasure that {who} should {task}."
  - "{master} asked only one thing of {who}: to {task}."
chronicle_standing_changed.bound.true: ["{who} bowed, as always.", "It did not occur to {who} to refuse.", "{who} went to fetch the lantern."]
chronicle_standing_changed.captive.true: ["The town laid hands on {who}, and turned the key.", "They took {who} with ropes and torches."]
chronicle_conflict_settled: ["Something cut {who} short, and nothing was settled.", "A lamp went out, and {who}'s business was left undone."]
chronicle_conflict_settled.resist.win: ["{who} said no, and the ceiling did not fall.", "{who} looked {master} in the face, and did not move."]
chronicle_conflict_settled.resist.loss: ["{who} tried to say no, and it came out as yes.", "{who} held out for as long as it took {master} to raise an eyebrow.", "Something in {who} rebelled, and was put down."]
chronicle_conflict_settled.overture.win: ["{who} went trembling to {connection}, and was not sent away.", "{connection} spoke to {who} as one speaks to a person.", "For an hour, with {connection}, {who} forgot the house."]
chronicle_conflict_settled.overture.loss: ["{who} went to {connection} with a full heart, and saw the flinch.", "{connection} shut the door, and {who} loved on, outside it.", "{who} meant it kindly, but {connection} screamed."]
chronicle_conflict_settled.overture.tie: "{who} had almost said it to {connection}, when somebody came."
chronicle_conflict_settled.violence.win: ["{who} did violence, and washed for a long time afterwards.", "There was a struggle, and it was {who} who walked away."]
chronicle_conflict_settled.violence.win.victim: ["{who} fell upon {connection}, and it was soon over.", "What {who} did to {connection} was heard three streets away."]
chronicle_conflict_settled.violence.win.task: ["{who} went down to {task}, and those who stood in the way were sorry.", "It took blood to {task}, and {who} shed it."]
chronicle_conflict_settled.violence.loss: ["{who} raised a hand against the town, and was beaten like a dog.", "{who} tried force, and crawled home."]
chronicle_conflict_settled.violence.loss.victim: ["{who} fell upon {connection}, and had the worst of it.", "{connection} fought back, and {who} crawled home."]
chronicle_conflict_settled.violence.loss.task: "{who} went down to {task}, and was driven off with stones."
chronicle_conflict_settled.villainy.win: ["{who} did a quiet wrong, and no dog barked.", "By morning {who}'s mischief was past mending."]
chronicle_conflict_settled.villainy.win.task: ["{who} contrived to {task}, and no dog barked.", "While the town slept, {who} crept out to {task}, and did."]
chronicle_conflict_settled.villainy.loss: ["{who} tried cunning, and the town was awake.", "{who}'s little plot came apart in the hands."]
chronicle_conflict_settled.villainy.loss.task: "{who} crept out to {task}, but a light came on."
chronicle_conflict_settled.final.win: "{who} climbed the last stair, and this time did not kneel."
chronicle_conflict_settled.final.loss: ["{who} struck at {master}, and was flung down the stairs.", "{master} laughed, and {who}'s blow went wide."]
chronicle_conflict_settled.final.tie: ["{who} and {master} grappled, and the lamp went over.", "{who} came within a hand's breadth of {master}."]
chronicle_aid_lent: ["{who} stood by {helped}, unbidden.", "{helped} was not alone: {who} had followed."]
chronicle_connection_gained: ["{who} began to watch for {connection}'s window.", "{who} had learnt a new name, and it was {connection}."]
chronicle_connection_lost: ["{connection} was lost, and {who} howled in the yard.", "{who} still goes to {connection}'s door."]
chronicle_horror_revealed: ["What {who} could no longer hold got out, and the innocent paid for it.", "Far from {who}, and because of {who}, something dreadful happened."]
chronicle_endgame_began: "Love had been at work in {who}, and {master} saw it too late."
chronicle_master_slain: "So died {master}, and the house was only a house."
heading_conflict_settled: "{who}'s errand"
heading_conflict_settled.overture: "{connection}'s door"
heading_horror_revealed: The horror
portrait.master: "They belonged to {master}."
portrait.master.town: "They belonged to {master}, whose house stood over {town} like a raised hand."
portrait.master.needs: "The house needed {value}."
portrait.master.wants: "All of it was for one end, since {master} wanted {value}."
portrait.more_than_human: ["The marvel of {who} is {value}.", "{who}'s dreadful gift is {value}.", "What sets {who} above other creatures is {value}."]
portrait.less_than_human: ["The pity is {value}.", "The price is {value}.", "The affliction that goes with it is {value}."]
portrait.more_than_human.named: ["It is whispered that {value}.", "They say in the town that {value}.", "It is not natural, but {value}."]
portrait.less_than_human.named: ["Yet {value}.", "The pity is that {value}.", "For all that, {value}."]
portrait.connections: ["From a distance, {who} loves {connections}.", "{who} knows the way to {connections} in the dark.", "In all the town, {who} cares only for {connections}."]
ending.place: ["{who} has a place in the town now, and a chair by somebody's fire.", "{who} lives among the townsfolk, and is wished good morning."]
ending.new_master: ["{who} could not bear the quiet, and found a new Master.", "{who} answers another bell now."]
ending.killed: ["{who} was killed, and lies outside the wall.", "{who} did not live to see the spring."]
ending.wanders: ["{who} walked out by the north road, and did not stop.", "{who} put down the lantern, and wandered away."]
ending.disappears: "{who} was not seen again."
ending.fear: ["{who} is what the town fears now.", "There is a light in the tower again, and it is {who}'s."]
ending.loved: ["{who} serves still, but has somewhere to think of.", "{who} serves still, and hides a little warmth."]
ending.weary: ["{who} serves still, and is very tired.", "{who} climbs the hill more slowly every night."]
ending.serving: ["{who} serves still, and avoids mirrors.", "{who} still comes when the bell rings."]
ending.rebel.slew: "It is remembered whose hand ended {master}."
ending.dearest: ["The name that {who} said oftenest was {connection}.", "{connection} never knew quite how much it had meant."]
