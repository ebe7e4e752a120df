# `brief_KEY` is said in place of KEY once a table knows the move, or has asked for fewer words.
brief_scene_set: "Scene {number}."
brief_scene_set.implied: []
brief_scene_ended: "{next} is next."
brief_turn_skipped: "{next} is next."
brief_scene_entered: "Enter {who}."
brief_scene_left: "Exit {who}."
brief_corrected: Corrected.
