"""A button, the blanks behind it, and the check on what a device sends back for them.

A device never names a command. It names an offer that was made to it, and fills its blanks.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from narrator import limits
from narrator.messages import Command, Slots
from narrator.views.plain_text import one_line

NOTHING = ""
"""The option that leaves a slot out."""
SOMEONE_NEW = "$new"
FLAG = "$"
"""Begins an option that sets a flag in place of its slot. No name begins so."""
_MOST_DIGITS = 4


class BadValueError(Exception):
    """Its text is shown to the player."""


@dataclass(frozen=True)
class Blank:
    name: str
    label: str
    kind: Literal["one", "name", "many", "text", "texts", "number"]
    """A `name` is one of the options or a new name."""
    options: Mapping[str, str] = field(default_factory=dict)
    optional: bool = False
    hint: str = ""
    value: Any = ""
    unit: int = 1

    @property
    def picks_one(self) -> bool:
        return self.kind in ("one", "name")

    def limited_to(self, ways: Sequence[Mapping[str, str]]) -> "Blank":
        if not self.picks_one:
            return self
        used = {way[self.name] for way in ways}
        return replace(self, options={k: label for k, label in self.options.items() if k in used})

    def checked(self, value: Any) -> Any:
        if self.kind in ("many", "texts"):
            if not isinstance(value, list) or len(value) > max(
                len(self.options), limits.LIST_ITEMS
            ):
                raise BadValueError(f"{self.label}: give at most {limits.LIST_ITEMS}.")
            value = [text for item in value if (text := self._text(item))]
        else:
            value = self._text(value)
        if not value:
            if not self.optional:
                raise BadValueError(f"{self.label}: this is needed.")
            return value
        if self.kind in ("one", "many"):
            if not self.options.keys() >= set([value] if self.kind == "one" else value):
                raise BadValueError(f"{self.label}: choose from the list.")
        elif self.kind == "number":
            if not value.isdecimal() or len(value) > _MOST_DIGITS:
                raise BadValueError(f"{self.label}: give a whole number, in figures.")
            return int(value)
        elif self.kind == "name" and value.startswith(FLAG):
            raise BadValueError(f"{self.label}: give a name.")
        return value

    def _text(self, value: Any) -> str:
        if not isinstance(value, str) or len(value) > limits.DETAIL_CHARACTERS:
            raise BadValueError(f"{self.label}: keep to {limits.DETAIL_CHARACTERS} characters.")
        return clean(value)

    def shown(self, value: Any) -> str:
        values = value if isinstance(value, list) else [str(value)]
        return ", ".join(self.options.get(one, one) for one in values)


def clean(text: str) -> str:
    """JSON can carry half of a surrogate pair, which no file can hold."""
    return one_line(text.encode(errors="replace").decode()).strip()


def as_slots(name: str, picked: str) -> dict[str, Any]:
    if picked == NOTHING:
        return {}
    return {picked.removeprefix(FLAG): True} if picked.startswith(FLAG) else {name: picked}


@dataclass(frozen=True)
class Offer:
    id: str
    label: str
    command: Command
    blanks: tuple[Blank, ...] = ()
    ways: tuple[Mapping[str, str], ...] = ({},)
    """The legal ways to fill all the blanks that pick one option."""
    actor: str = ""
    """The slot for whoever makes the move."""
    personal: bool = False
    """A player's seat is offered it only for herself."""
    secret_when: Slots | None = None
    warning: str = ""
    """Shown before a command that should not be given by a slip of the thumb."""
    detail: str = ""
    for_gm: bool = False
    """A player's seat keeps it under "More"."""
    declines: bool = False
    """It is a way out of a question, and no answer to it."""
    sends_empty: bool = False
    """An empty blank clears what was there, where otherwise it is left out."""

    def narrowed(self, slot: str, picked: str) -> "Offer | None":
        """The same offer with one blank filled, if that is legal."""
        ways = tuple(
            {name: value for name, value in way.items() if name != slot}
            for way in self.ways
            if way.get(slot) == picked
        )
        if not ways:
            return None
        return replace(
            self,
            command=replace(self.command, slots={**self.command.slots, **as_slots(slot, picked)}),
            blanks=tuple(blank.limited_to(ways) for blank in self.blanks if blank.name != slot),
            ways=ways,
        )

    def filled(self, values: Mapping[str, Any]) -> tuple[Command, str]:
        """The command, and what stands for it in the captions."""
        slots, shown = dict(self.command.slots), []
        way: dict[str, str] = {}
        for blank in self.blanks:
            value = blank.checked(values.get(blank.name, [] if blank.kind == "many" else NOTHING))
            if blank.picks_one:
                listed = any({**way, blank.name: value}.items() <= w.items() for w in self.ways)
                way[blank.name] = SOMEONE_NEW if blank.kind == "name" and not listed else value
                slots |= as_slots(blank.name, value)
            elif value not in ("", []) or self.sends_empty:
                slots[blank.name] = value * blank.unit if blank.kind == "number" else value
            if value not in ("", []) and blank.name != self.actor:
                shown.append(blank.shown(value))
        if way not in self.ways:
            raise BadValueError("The rules do not allow that just now.")
        secret = self.secret_when is not None and self.secret_when.items() <= slots.items()
        lead = "" if self.command.answers else f"{self.label}: "
        label = self.label if secret or not shown else lead + "; ".join(shown)
        return replace(self.command, slots=slots, as_written=True), label

    def to_json(self) -> dict[str, Any]:
        """Without the command, whose slots may hold half of a secret move."""
        blanks = [vars(blank) | {"options": [*blank.options.items()]} for blank in self.blanks]
        return {
            "id": self.id,
            "label": self.label,
            "blanks": blanks,
            "ways": self.ways,
            "secret_when": self._still_to_make_it_secret(),
            "warning": self.warning,
            "detail": self.detail,
            "declines": self.declines,
        }

    def _still_to_make_it_secret(self) -> Slots | None:
        if self.secret_when is None:
            return None
        fixed = self.command.slots
        return {slot: value for slot, value in self.secret_when.items() if fixed.get(slot) != value}
