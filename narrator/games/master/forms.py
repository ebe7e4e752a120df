"""Whom Master's forms offer, where the rules would take more people than a player can mean."""

from collections.abc import Mapping
from typing import Any

from narrator.games.master.conflicts import side_name
from narrator.games.master.state import CONNECTIONS, Household
from narrator.messages import Named, Slots
from narrator.rules.table import Table
from narrator.rules.world import World


def options(world: World, command: str, slot: str, given: Slots) -> Mapping[str, Any] | None:
    table, conflict = world[Table], world[Household].conflict
    if (command, slot) == ("overture", "connection") and (who := table.named(given.get("who", ""))):
        return {name: Named(name) for name in who.details.get(CONNECTIONS.name, ())}
    if (command, slot) == ("award_bonus", "who") and conflict:
        minion = table.name(conflict.who)
        opponent = side_name(world, conflict.matter, conflict.sides[1].who)
        return {minion: minion, "$opposition": opponent}
    return None
