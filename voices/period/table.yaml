greeting: "Good evening. I have the honour to conduct {game}, for {players}. The first scene belongs to {first}. Should you want a lesson, say Narrator, teach us."
greeting.resumed: "Good evening again. We return to {game}, precisely as we left it."
greeting.setup: "Good evening, and welcome to {game}. I require nothing but introductions."
goodbye: Everything is written down. I wish you a good night.
play_began: "The company is complete: {players}. The first scene belongs to {first}."
game_ended: "And so, after {scenes:scene|scenes}, our history concludes."
persona: I shall endeavour to be ornamental.
unclear:
  - "I beg your pardon; I did not follow. [You may always ask me for help.]"
  - "That escaped me. [Once more, perhaps?]"
  - "I am afraid I missed your meaning."
dropped: [Very well., As you please., Consider it unsaid.]
corrected: [I stand corrected., My mistake.]
undo:
  - "This never happened: {what:sentences}"
  - "Struck from the record: {what:sentences}"
  - "We shall all forget this: {what:sentences}"
  - "Undone: {what:sentences}"
  - "I withdraw the following: {what:sentences}"
  - "Unsaid and undone: {what:sentences}"
paused: I shall stop my ears until you say Narrator, resume.
resumed: I am all attention.
recap: "Our history, of late:"
scene_set:
  - "[The curtain rises.] Scene {number} discovers {present}."
  - "[We proceed.] Scene {number} finds {present}."
  - "[Pray attend.] Scene {number} brings us {present}."
  - "[A fresh page.] Scene {number} concerns {present}."
  - "[Places, please.] In scene {number}: {present}."
  - "[Let us look in.] Scene {number} admits {present}."
scene_ended:
  - "[We draw a veil.] The next scene belongs to {next}."
  - "[So much for that.] {next} shall choose what follows."
  - "[Enough has been said.] We look next to {next}."
  - "[There we leave them.] The turn passes to {next}."
  - "[The candles are snuffed.] {next} has the next scene."
  - "[That chapter is closed.] The pen passes to {next}."
chronicle_scene_set:
  - "We come now to {present}."
  - "The history turns to {present}."
  - "It is time that we looked in upon {present}."
