# A game file's own words are read as they stand. Only what is said around them has a manner.
in_turns_greeting: "Good evening. I have the honour to conduct {game}, for {players}. {first} will begin. Should you want a lesson, say Narrator, teach us."
in_turns_turn: "The turn belongs to {next}."
turn_passed: ["{next} is next.", "We turn to {next}.", "{next}, if you please."]
help.moves: "The moves at your disposal are {moves}."
help.house_rules: "This house also allows {moves}."
refuse.needs_another: "{move} requires a second party."
