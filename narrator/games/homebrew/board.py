"""What the page draws of a game from a file: its tracks, who holds what, and the last prompt."""

from collections.abc import Iterable
from typing import Any

from narrator.games.homebrew.definition import (
    Definition,
    Track,
    definition_of,
    thing_called,
    titled,
)
from narrator.games.homebrew.scope import as_line
from narrator.games.homebrew.state import Homebrew, holders_in
from narrator.messages import line
from narrator.rules.table import Character, Table
from narrator.rules.world import Event, World

_MOST_BOXES = 12


def _track(track: Track, owner: Character | Table) -> dict[str, Any]:
    has_boxes = not track.is_stat and track.least >= 0 and track.most <= _MOST_BOXES
    value = owner.details.get(track.name, track.start)
    return {"name": titled(track.name), "value": value, "boxes": track.most * has_boxes}


def _place(who: Character, world: World, definition: Definition) -> dict[str, Any]:
    tracks, holders = definition.tracks.values(), holders_in(world)
    her_turn = definition.has_turns and world[Table].order[0] == who.id
    held = [titled(thing_called(thing)) for thing in holders if holders[thing] == who.id]
    return {
        "who": who.id,
        "marks": [*[line("panel.her_turn")] * her_turn, *held],
        "tracks": [_track(track, who) for track in tracks if not (track.shared or track.is_stat)],
        "stats": [_track(track, who) for track in tracks if track.is_stat],
    }


def board(world: World, past: Iterable[tuple[Event, World]]) -> dict[str, Any]:
    table, prompt = world[Table], world[Homebrew].prompt
    definition = definition_of(table.definition)
    places = [_place(who, world, definition) for who in table.players]
    # With house rules, the game's own board has already shown who is at the table.
    needed = definition.title or any(
        one["marks"] or one["tracks"] or one["stats"] for one in places
    )
    return {
        "prompt": as_line(prompt, table) if prompt else "",
        "shared": [_track(track, table) for track in definition.tracks.values() if track.shared],
        "places": places if needed else [],
    }
