"""Whom Society's forms offer, where the rules would take more people than a player can mean."""

from collections.abc import Mapping
from typing import Any

from narrator.games.society.state import wants_of
from narrator.messages import Slots
from narrator.rules.table import Table
from narrator.rules.world import World


def options(world: World, command: str, slot: str, given: Slots) -> Mapping[str, Any] | None:
    if (command, slot) == ("remove_want", "from"):
        return {source: source for source, of, _ in wants_of(world[Table]) if of == given.get("of")}
    return None
