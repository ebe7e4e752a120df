# Greetings, scenes, help and what has happened, in Society's voice.
greeting: "Good evening. I have the honour to conduct {game}, for {players}. The first scene belongs to {first}. Should you want a lesson, say Narrator, teach us."
greeting.resumed: "Good evening again. We return to {game}."
greeting.setup: "Welcome to {game}. Talk your characters over, and I shall keep the sheets. To be led, say Narrator, interview us."
offer_lesson: For a lesson, pray say Narrator, teach us.
game_ended: "And so, after {scenes:scene|scenes}, our history concludes."
game_ended.sceneless: And so our history concludes.
chronicle_offer: The whole is written up, should you run narrator chronicle.
recap: ["Our history, of late.", "You will recall the following."]
recap.nothing: Nothing has happened yet, though everyone expects it to.
previously: When we parted, matters stood thus.
recap_scene.placed: ["We were {where}.", "There was that business {where}."]
recap_last_scene: "Then we looked in upon {present}."
recap_last_scene.placed: "Latterly we were {where}, with {present}."
scene_set:
  - "[The curtain rises.] Scene {number} discovers {present}."
  - "[We proceed.] Scene {number} finds {present}."
  - "[Pray attend.] Scene {number} brings us {present}."
  - "[A fresh page.] Scene {number} concerns {present}."
  - "[Places, please.] Scene {number} presents {present}."
  - "[Let us look in.] Scene {number} admits {present}."
scene_set.placed:
  - "Scene {number} discovers {present} {where}."
  - "Scene {number} finds {present} {where}."
  - "Scene {number} has {present} {where}[, quite by chance]."
  - "Scene {number} surprises {present} {where}."
  - "Scene {number} presents {present}, {where}."
  - "Scene {number} assembles {present} {where}."
scene_ended:
  - "[We draw a veil.] The next scene belongs to {next}."
  - "[So much for that.] {next} shall choose what follows."
  - "[Enough has been said.] We look next to {next}."
  - "[There we leave them.] The turn passes to {next}."
  - "[The candles are snuffed.] {next} has the next scene."
  - "[That chapter is closed.] The pen passes to {next}."
scene_entered:
  - "{who} is announced."
  - "{who} is shown in."
  - "Here is {who}[, and not before time]."
  - "{who} is of the party."
  - "{who} appears[, having heard everything]."
  - "We are honoured by {who}."
scene_left:
  - "{who} has gone[, and may now be discussed]."
  - "{who} is excused."
  - "We must do without {who}."
  - "{who} has remembered an engagement."
  - "{who} is shown out."
  - "The door closes on {who}."
turn_skipped: "{who} begs to be excused. We look to {next}."
turn.between: "The next scene belongs to {next}[, and we are all expectation]."
turn.scene: "Scene {number} is {current}'s, and {next} shall have the next."
here: "The company consists of {players}."
here.scene: "We have with us {present}."
here.scene.placed: "We have {present}, {where}."
ask.present: ["And who is of the party, in this scene?", "Who is to be present in the scene?"]
help.owed: There is a decision outstanding.
lesson.right: [Prettily done., You have a gift for it., Just so.]
lesson.practised: "Prettily done. In earnest, you would hear this."
lesson.over: That was only practice, and no reputation has suffered.
refuse.end_scene: No scene is open, so none can be closed. For one, say new scene, and who is in it.
chronicle.title: "{game}: a true history"
chronicle.cast: "Being some account of {players}, and of what was said about them."
chronicle.scene: "Chapter {number}"
chronicle.before: Prologue
chronicle.endings: What became of everybody
chronicle.endings.so_far: How everybody stands
chronicle.unfinished: Here the manuscript breaks off, the author having been called to tea.
chronicle_game_ended: And there, with nothing left that could decently be told, the story ended.
chronicle_scene_set:
  - "We come now to {present}."
  - "The history turns to {present}."
  - "It is time that we looked in upon {present}."
  - "The reader will be anxious for news of {present}."
chronicle_scene_set.alone: ["We come now to {present}, alone.", "{present} had at last a little time to herself."]
chronicle_scene_set.placed:
  - "It happened that {present} should be {where}."
  - "We next find {present} {where}."
  - "Nothing could be more natural than to meet {present} {where}."
  - "The history now removes to {present}, {where}."
  - "Anyone who had been {where} that day would have seen {present}."
chronicle_scene_entered: ["At this moment {who} was announced.", "{who} chose this moment to appear.", "The party was now increased by {who}."]
chronicle_scene_left: ["{who} recollected an engagement elsewhere.", "{who} went away, and could be spoken of freely."]
chronicle_character_joined: "{who} was newly come into the neighbourhood."
chronicle_character_left: "{who} was called away, and does not appear again."
