"""An event as a recap or a chronicle retells it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from narrator.grammar.fitting import as_quotation, fits
from narrator.grammar.phrasing import without_because
from narrator.messages import Line, line
from narrator.rules.answering import detail
from narrator.rules.table import Character, Table
from narrator.rules.turn import told
from narrator.rules.world import Event, Id, World


class Weight(IntEnum):
    """A recap has room for only the weightiest."""

    ASIDE = 0
    ORDINARY = 1
    NOTABLE = 2
    TURNING_POINT = 3


@dataclass(frozen=True)
class Beat:
    line: Line
    """Its key lacks the prefix: `chronicle_` for the sentence, `heading_` for a chapter's title."""
    weight: Weight
    words: tuple[tuple[Id | None, str], ...] = ()
    """What was narrated with it, and by whom."""
    spoken: str = ""
    """The player's words that its own line holds, such as an order."""


Test = Callable[[str], bool]
Tales = Mapping[type[Event], Callable[[Any, World, World], Beat | None]]
"""How each event is retold, given the world just before it and the world as it is now."""


def beat(
    event: Event, world: World, variant: str = "", weight: Weight = Weight.ORDINARY, **values: Any
) -> Beat:
    parts = [event.kind, *(str(getattr(event, name)).lower() for name in event.told_by), variant]
    return Beat(Line(".".join(filter(None, parts)), told(event, world) | values), weight)


def fitted(world: World, who: Character | None, field: str, test: Test = fits) -> str:
    """A detail to build a sentence around. Empty if it was never given, or has to be quoted."""
    text = detail(world, who, field)
    return text if text and test(without_because(text)) else ""


def quoted_details(
    world: World, who: Character | None, *fields: str, test: Test = fits
) -> Iterator[Line]:
    """Those that no sentence could safely be built around."""
    for field in fields:
        if (text := (who or world[Table]).details.get(field)) and not fitted(
            world, who, field, test
        ):
            key, label = "portrait.quoted" + ".table" * (not who), line(f"field.{field}")
            yield line(key, who=who and who.name, field=label, value=as_quotation(text))
