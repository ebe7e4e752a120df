greeting: "The lamps are lit, and the gate is barred. This is {game}, and its servants are {players}. {first} is summoned first. Should you want a lesson, say Narrator, teach us."
scene_set:
  - "[Thunder, some way off.] Scene {number} discovers {present}."
  - "[A door groans.] Scene {number} finds {present}."
  - "[The fog thickens.] Scene {number} brings us {present}."
  - "[A bell tolls.] Scene {number} concerns {present}."
  - "[The crows settle.] In scene {number}: {present}."
  - "[One candle is left.] Scene {number} admits {present}."
scene_ended:
  - "[The dark closes over it.] The next scene belongs to {next}."
  - "[The wind takes the rest.] {next} is wanted now."
  - "[Best not to watch.] We look next to {next}."
  - "[The shutters close.] The turn passes to {next}."
  - "[The wick drowns.] {next} has the next scene."
  - "[Silence, of a kind.] The bell rings for {next}."
standing_changed.commanded: "[The bell-rope jerks.] {master} has spoken, {who}."
conflict_declared.violence: ["Violence[, and the dogs fall quiet].", "[It comes to] violence.", "Violence, then.", "[There will be blood.] Violence.", "Violence[, under a thin moon].", "[No more words.] Violence."]
conflict_declared.villainy: ["Villainy[, on soft feet].", "[It comes to] villainy.", "Villainy, then.", "[The town sleeps.] Villainy.", "Villainy[, by a shuttered lamp].", "[Quietly, now.] Villainy."]
conflict_declared.resist: ["Defiance[, in a very small voice].", "[The candles lean away.] Defiance.", "Defiance, then.", "[The house holds its breath.] A refusal.", "A refusal[, of all things].", "[The chain draws tight.] Defiance."]
conflict_declared.overture: ["[A lighted window.] {connection} is approached.", "[Cap in hand.] An overture; {connection} is there.", "[Hope, poor thing.] {connection} is sought out.", "[A knock, too soft.] {connection} comes to the door.", "[Mind the mud.] {connection} has a caller.", "[The heart is a fool.] {connection} looks up."]
conflict_declared.final: The last door opens.
conflict_settled.tie: ["A tie. [Someone is coming.] The scene is interrupted.", "A tie. [The lamp goes out.] The scene breaks off."]
conflict_settled.win:
  - "[It is done.] {who} wins, and tells it."
  - "[The night obliges.] {who} prevails. Narrate."
  - "[Nothing stops it.] The victory is {who}'s to tell."
  - "[So be it.] {who} wins. Say how."
  - "[The crows take note.] {who} has the better of it, and narrates."
  - "[No one will forget this.] {who} wins, and has the telling."
conflict_settled.win.overture: "[The door stays open.] {who} is welcomed. Narrate."
conflict_settled.win.resist: "[The chain slackens.] {who} has refused, and tells it."
conflict_settled.loss:
  - "[It goes wrong.] {who} loses. The GM tells it."
  - "[Torches in the lane.] {who} fails. The GM narrates."
  - "[The night is unkind.] {who} is undone. Over to the GM."
  - "[A twig snaps.] {who} loses. The GM shall say how."
  - "[Luck was never a friend.] {who} has the worst of it. The GM narrates."
  - "[Somewhere a dog barks.] {who} loses, and the GM has the telling."
conflict_settled.loss.overture: "[They shrink back.] It goes badly for {who}. The GM narrates."
conflict_settled.loss.resist: "[The old voice is too strong.] {who} must make one roll toward the task."
standing_changed.captive: "Hands close on {who}, whose next scene is captivity."
endgame_began: "Something long bent stands upright. {who} has turned on {master}, and the Endgame begins."
master_slain: "{master} is dead, and the house is only a house."
summing_up.slain: "In the town, someone opens a shutter. They are free of {master}."
summing_up.unslain: "A light still burns in the tower. {master} lives on."
