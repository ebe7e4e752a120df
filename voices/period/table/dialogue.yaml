# Questions, controls and refusals, in Society's voice. The other games replace what would jar.
goodbye: Everything is written down. I wish you a good night.
persona: I shall endeavour to be ornamental.
unclear:
  - "I beg your pardon; I did not follow. [[You may always ask me for help.]]"
  - "That escaped me. [Once more, perhaps?]"
  - "I am afraid I missed your meaning."
  - "Forgive me; would you put it another way?"
  - "I did not follow, and the failing is surely mine."
  - "You have lost me. [Plainer words might find me.]"
unclear_part: "This much is beyond me: {part:sentence}"
dropped: [Very well., As you please., Consider it unsaid., We shall not speak of it., Just as you like., By all means.]
corrected: [I stand corrected., My mistake., I beg your pardon.]
at_your_service: ["You called?", "At your service.", "I am listening."]
greeted: [How do you do. In what may I be useful?, Good evening. What is your pleasure?]
thanked: [You are very good., It was no trouble., "Pray, do not mention it.", I live to be useful., You are too kind., The pleasure was mine.]
lapsed: The move was never finished, so I have let it drop.
nothing_asked: I had not asked, but I am glad to know.
ask.who: Which character, pray, does that concern?
ask.who_speaks.move: ["Who was it, pray, that meant {move}?", "Forgive me; who intended {move}?"]
ask.who_speaks: ["Whom have I the honour of hearing?", "Who speaks, pray?", "Forgive me; who was that?"]
confirm: ["Am I to understand {move}, for {names}?", "Did you intend {move}, for {names}?"]
confirm.unnamed: ["Am I to understand that you meant {move}?", "Did you intend {move}?"]
confirm_final.quit: Shall I put away my pen for the night?
undo:
  - "This never happened: {what:sentences}"
  - "Let this be unmade: {what:sentences}"
  - "We shall all forget this: {what:sentences}"
  - "Undone, and no harm done: {what:sentences}"
  - "I withdraw the following: {what:sentences}"
  - "Unsaid and undone: {what:sentences}"
undo.unnamed: The last change is undone, and nobody need know.
undo.half_move: That move was only half made. I have dropped it.
redo: ["It happened after all: {what:sentences}", "Restored to the record: {what:sentences}"]
redo.unnamed: The change is restored, on second thoughts.
paused: I shall stop my ears until you say Narrator, resume.
resumed: I am all attention.
voice.louder: Louder, then.
voice.softer: Softer, and more becoming.
voice.faster: Faster it shall be.
voice.slower: Slower, by all means.
voice.changed: I trust that this voice suits better.
setting.reminders.on: I shall remind you of your titles, and enjoy it.
setting.reminders.off: I shall notice, and say nothing.
identified: ["Your servant, {who}.", "Charmed, {who}."]
voices.learnt: ["I am obliged to you, {who}.", "I should know you anywhere, {who}."]
voices.all_known: Now I am acquainted with every voice.
ask.voice: "Favour me with a few sentences, {who}, so that I may know your voice."
ask.voice.more: Pray go on a little.
refuse.stranger: "{name} and I have not been introduced. Choose {players:or}."
refuse.nothing_to_undo: There is nothing to undo. So blameless a record is rare.
dice_rolled: ["{faces}, which makes {total}.", "The dice give {faces}: {total} in all."]
dice_rolled.one: ["A {total}[, as fortune would have it].", "It is a {total}.", "The die allows a {total}."]
coin_tossed.heads: ["Heads[, and His Majesty looks well].", "It is heads."]
coin_tossed.tails: ["Tails[, and no appeal].", "It is tails."]
timer.set: ["{length}. [I have my eye on the clock.]", "{length}, and not a moment more."]
timer.set.labelled: "{length} for {label}. [I have my eye on the clock.]"
timer.due: "Forgive the interruption, but time is up: {length}."
timer.due.labelled: "Forgive the interruption, but time is up for {label}."
timer.left: "You have {length} yet."
phrase.taught: A charming expression. I shall remember it.
narrator_named: "{name}, if you prefer it. I shall answer to the old name too."
left_alone: [Very well. Nothing has changed., As you please. All stands as it was., Then I shall leave things as they are.]
