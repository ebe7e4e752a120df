"""Whom the bag's forms offer, where the rules would take more people than a player can mean."""

from collections.abc import Mapping
from typing import Any

from narrator.messages import GM, Slots, line
from narrator.rules.table import Table
from narrator.rules.world import World


def options(world: World, command: str, slot: str, given: Slots) -> Mapping[str, Any] | None:
    if (command, slot) == ("contest", "against"):  # the GM stakes for all whom she plays
        return {who.name: who.name for who in world[Table].attending} | {GM: line("word.gm")}
    return None
