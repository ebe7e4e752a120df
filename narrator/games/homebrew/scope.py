"""What the names in an author's sums and sentences stand for, at one moment."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from narrator.games.homebrew.definition import BLANK, OTHER, WHO, Definition, Sum, spoken
from narrator.games.homebrew.formulas import formula
from narrator.games.homebrew.state import Homebrew
from narrator.messages import Line, line
from narrator.rules.fields import Field
from narrator.rules.table import Character, Table
from narrator.rules.world import Id, World

OF_EVERYONE: dict[str, Callable[[Iterable[int]], int]] = {
    "total": sum,
    "highest": max,
    "lowest": min,
}
OF_A_ROLL = ("roll", "sixes")
OF_THE_TABLE = ("players", "scene", "has_turn")
Somebody = Callable[[], Id]
"""It is called only when she matters, since it may have to ask who she is."""


def value_of(world: World, number: Field, who: Id | None) -> int:
    table = world[Table]
    owner: Character | Table = table.cast[who] if who and number.of == "character" else table
    usual = number.default or 0
    if number.shares and number.shares[0] in owner.details:
        usual = max(0, number.shares[1] - owner.details[number.shares[0]])
    return int(owner.details.get(number.name, usual))


def as_line(parts: Sequence[str], table: Table) -> Line:
    named = [table.name(Id(part)) if place % 2 else part for place, part in enumerate(parts)]
    return line("prose", parts=named)


@dataclass(frozen=True)
class Scope:
    definition: Definition
    numbers: Mapping[str, Field]
    """The tracks and stats, with any numbers of the game that house rules are added to."""
    who: Somebody
    other: Somebody
    given: Mapping[str, int | str] = field(default_factory=dict)
    """The move's own number, choices and roll."""

    def of(self, who: Id) -> "Scope":
        return replace(self, who=lambda: who)

    def meant(self, name: str) -> str:
        """A choice stands for the word that was chosen."""
        return chosen if isinstance(chosen := self.given.get(name), str) else name

    def value(self, world: World, written: Sum) -> int:
        return formula(written).value(lambda name: self._number(world, name))

    def _number(self, world: World, written: str) -> int:
        whose, _, name = written.rpartition(".")
        table, state, name = world[Table], world[Homebrew], self.meant(name)
        if whose in OF_EVERYONE:
            return OF_EVERYONE[whose](self.of(one.id)._number(world, name) for one in table.players)
        owner = self.other if whose == OTHER else self.who
        if number := self.numbers.get(name):
            return value_of(world, number, owner() if number.of == "character" else None)
        if name in self.definition.things:
            return state.holders.get(name) == owner()
        if pile := self.definition.piles.get(name):
            return len(pile.cards) - len(state.drawn.get(name, ()))
        if name == "has_turn":
            return table.order[0] == owner()
        return int({"players": len(table.attending), "scene": table.scene, **self.given}[name])

    def parts(self, world: World, text: str) -> tuple[str, ...]:
        """As `ProseRead` holds them."""
        parts = [""]
        for place, piece in enumerate(BLANK.split(text)):
            if place % 2 and piece in (WHO, OTHER):
                parts += [self.who() if piece == WHO else self.other(), ""]
            else:
                parts[-1] += self._words(world, piece) if place % 2 else piece
        parts[-1] += "" if re.search(r"[.!?…:][\"')\]]?$", parts[-1]) else "."
        return tuple(parts)

    def _words(self, world: World, blank: str) -> str:
        whose, _, name = blank.rpartition(".")
        if name in self.definition.sheet:
            owner = world[Table].cast[self.other() if whose else self.who()]
            return str(owner.details.get(name) or spoken(name)).rstrip(".")
        if not whose and isinstance(chosen := self.given.get(name), str):
            return spoken(chosen)
        return str(int(self._number(world, blank)))
