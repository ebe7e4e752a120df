# The lines around a game file's own words. games/homebrew/wordings.py puts the two together.
prose: "{parts:run}"
chronicle_prose: "{parts:run}"
worded_prose: "{parts:run}"
refuse.prose: "{prose}"
about: "{text:sentence}"
all_of: "{parts:sentences}"
topics.homebrew: any of your own moves and tracks by name
track_set: "{who} has {field} {value}."
track_set.shared: "{field}: {value}."
track_reset: "{field}: back at {start}."
field_called: "the {name}"
track: "{track} {value}"
tracks_now: "{tracks}."
tracks_now.of: "{who} has {tracks}."
fact_track: "{who} has {track} {value}."
fact_track.shared: "{track}: {value}."
has_thing: "{who} has the {thing}."
has_thing.nobody: "Nobody has the {thing}."
no_prompt_left: Every prompt that is left touches a topic that we are leaving out.
portrait.sheet: "{who}'s {field}: {value:sentence}"
cards_left: "{deck}: {count} left."
move_recalled: "{move}, for {who}."

throw.one: "A {total}."
throw.all: "{faces}{plus}: {total}."
throw.highest: "{faces}: the best is {total}."
throw.lowest: "{faces}: the worst is {total}."
throw.hits: "{faces}{plus}: {total:hit|hits}."
throw.plus: ", plus {amount}"
throw.minus: ", minus {amount}"
ask.throw: "That is {count} d {sides}. What do the dice alone come to?"
ask.throw.highest: "That is {count} d {sides}. What is the highest?"
ask.throw.lowest: "That is {count} d {sides}. What is the lowest?"
ask.throw.hits: "That is {count} d {sides}. How many show {hits} or more?"
refuse.throw: "That cannot come of {count} d {sides}. Give me the dice alone, with nothing added."

band: "{least} to {most}"
band.one: "{least}"
band.or_more: "{least} or more"
band.or_less: "{most} or less"
share: "{percent} per cent"
share.least: under 1 per cent
share.most: over 99 per cent
odds_of_a_band: "{band}: {share}."
odds_certain: "{move} is sure to come to {band}."
odds_of_any_score: "{move} comes to anything from {least} to {most}."
odds_without_a_roll: "Nothing is rolled for {move}."
odds_need_a_move: "That depends on the move. Name it, as in my odds for {move}."
odds_need_a_choice: "That depends on the {what}. Name it, as in my odds for {move} with {option}."

ask.who_moves: "{move}, for whom?"
ask.other: "{move}: who is the other character?"
ask.option: "Which {what}: {options:or}?"
ask.how_many: How many?
ask.stat: "What is {who}'s {detail}?"
ask.sheet: "What is {who}'s {name}?"
ask.own: "{before}"
ask.own.named: "{before}{who}{after}"
refuse.needs_another: "{move} takes two different characters."
refuse.whole_number: "That takes a whole number, from 0 to {most}."
refuse.endless: "That move sets off more than {most} steps, so I have done none of it. Its file needs mending."

greeting_for_sheets: "This is {game}. Give me your names, and I will ask for the rest when you say Narrator, interview us."
turn_passed: "{next} is next."
in_turns_greeting: "This is {game}, with {players}. {first} goes first. For a lesson, say Narrator, teach us."
in_turns_play_began: "We begin, with {players}. {first} goes first."
in_turns_turn: "It is {next}'s turn."
in_turns_help: "It is {next}'s turn."

help.moves: "The moves are {moves}."
help.house_rules: "The house rules add {moves}."
explained: "{name}. {parts:sentences}"
for_example: "For example, say {example:sentence}"
try_it: "{explained} To try it, say {before:sentence}"
try_it.named: "{explained} To try it, say {before}{other}{after}"
track_span: "It starts at {start}."
track_span.limited: "It starts at {start}, and runs from {least} to {most}."
raised_by: "It goes up with {moves}."
lowered_by: "It goes down with {moves}."
thing_is_held: One character holds it at a time.
effect.up: "{track} goes up by {amount}."
effect.down: "{track} goes down by {amount}."
effect.set: "{track} goes to {amount}."
effect.give: "The {thing} goes to whoever does it."
effect.give.other: "The {thing} goes to the other character."
effect.give.nobody: "The {thing} is put down."
effect.draw: A prompt is drawn.
effect.end: The game ends.
on_a_band: "On {band}: {parts:sentences}"
when_full: "When it fills: {parts:sentences}"
when_empty: "When it runs out: {parts:sentences}"
ways_to_end: "The game can end {ways:or}. To stop sooner, say Narrator, end the game."
ended_by: "with {name}"
ended_by.full: "when {name} fills"
ended_by.empty: "when {name} runs out"
ended_by.card: with the prompt that says so
effect.roll: "It rolls {dice} d {sides}."
effect.roll.plus: "It rolls {dice} d {sides}, and adds {plus}."
effect.pool: "It rolls as many dice as {dice}."
sign.plus: plus
sign.minus: minus
sign.times: times
sign.over: over
sign.min: the lowest of
sign.max: the highest of
effect_track: "{track}"
effect_track.other: "the other's {track}"
effect_track.everyone: "everyone's {track}"
effect_track.others: "everyone else's {track}"

panel.tracks: Tracks
panel.things: Held
panel.her_turn: To play
panel.more.give_thing: Hand something over
panel.slot.give_thing.who.nobody: Nobody
made.give_thing: "{by} handed something over."
move.give_thing: to hand something over
panel.shared: The table
panel.slot.other: The other character
panel.slot.number: How many
