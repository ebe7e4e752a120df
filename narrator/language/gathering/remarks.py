"""What one turn of a gathering does to the sheets."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

TABLE = 0
"""The seat whose sheet holds what belongs to the whole table."""
NAME, GAME = "name", "game"
WANT, WANT_FROM, WANT_OF = "want", "want_from", "want_of"


@dataclass(frozen=True)
class Blank:
    """A place on a sheet."""

    kind: Literal["text", "texts", "number"] = "text"
    shared: bool = False
    """It is on the table's own sheet."""
    game: str = ""
    """Empty if every game has it."""
    names: bool = False
    """It holds people's names. Of a game's title: its characters go by their surnames."""


Form = Mapping[str, Blank]
"""The blanks of every game. A game's own title is the blank `game.NAME`."""


class Stance(StrEnum):
    DECLARES = "declares"
    PROPOSES = "proposes"
    JOKES = "jokes"


class Deed(StrEnum):
    """What a turn may do besides giving details."""

    AGREES = "agrees"
    OBJECTS = "objects"
    WITHDRAWS = "withdraws"
    ASKS = "asks"
    RUNS = "runs"
    BEGINS = "begins"
    REVIEWS = "reviews"
    """It wants the sheets read back."""
    CHECKS = "checks"
    """It wants to know what is missing."""


@dataclass(frozen=True)
class Mark:
    """Some words, as a detail for somebody's sheet."""

    field: str
    seat: int
    """One more than the last seat is somebody new."""
    text: str
    stance: Stance = Stance.DECLARES
    chance: float = 1


@dataclass(frozen=True)
class Remark:
    marks: tuple[Mark, ...] = ()
    deeds: frozenset[Deed] = frozenset()
    about: tuple[int, str] = (TABLE, "")
    """The seat and the field that it asks for or withdraws. The table stands for anyone."""
    runner: int = TABLE
    """Whom it makes the GM."""
    begins: float = 0
    """The chance that it starts play."""
