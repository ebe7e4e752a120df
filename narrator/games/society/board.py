"""Society on a screen: the phones in front of their holders, the plot points and the map."""

from collections.abc import Iterable
from typing import Any

from narrator.games.society.state import Society, plot_points_of
from narrator.messages import Named, line
from narrator.rules.table import Character, Table
from narrator.rules.world import Event, World

_WORDS = ("phones", "no_phones", "holds_none", "map", "key.destined", "key.wants", "no_wants")


def board(world: World, past: Iterable[tuple[Event, World]]) -> dict[str, Any]:
    table, custody = world[Table], world[Society].custody
    return {
        "places": [_place(world, heroine) for heroine in table.players],
        "on_table": [_phone(c) for c in table.players if c.id not in custody],
        "map": _map(table),
        "words": {key: line(f"panel.society.{key}") for key in _WORDS},
    }


def _phone(owner: Character) -> dict[str, Any]:
    return {"owner": owner.id, "label": line("panel.society.phone", owner=owner.name)}


def _place(world: World, heroine: Character) -> dict[str, Any]:
    society, table = world[Society], world[Table]
    reached, of = society.points.get(heroine.id, 0), plot_points_of(heroine)
    titles = heroine.details.get("plot_points", ())
    return {
        "who": heroine.id,
        "holds": [_phone(table.cast[owner]) for owner in society.held_by(heroine.id)],
        "marks": [line("panel.society.resting")] * (heroine.id in society.resting),
        "reached": reached,
        "of": of,
        "progress": line("panel.society.points", reached=reached, of=of),
        "latest": titles[reached - 1].strip("…") if 0 < reached <= len(titles) else "",
    }


def _map(table: Table) -> dict[str, Any]:
    """A row for each couple, and then one for anyone else who wants something."""
    heroines = table.names
    others = [heroine.details.get("lover") for heroine in table.players]
    gone = {character.name for character in table.cast.values() if character.gone}
    wants = []
    for source, target, want in table.details.get("wants", ()):
        if target in heroines and source not in gone:
            if source not in heroines and source not in others:
                others.append(source)
            wants.append(
                {
                    "by_heroine": source in heroines,
                    "from": heroines.index(source) if source in heroines else others.index(source),
                    "of": heroines.index(target),
                    "text": line("panel.society.want", source=Named(source), want=want),
                }
            )
    return {
        "heroines": [
            {"who": heroine.id, "heading": line("panel.society.wanted_of", who=heroine.name)}
            for heroine in table.players
        ],
        "others": others,
        "descriptions": [heroine.details.get("lover_description") for heroine in table.players],
        "wants": wants,
    }
