"""A game file that has been checked, in the form that the rules play from.

A save holds it as JSON, with the keys of `assets/game.schema.json`.
"""

import json
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from narrator import limits

PACK = "homebrew"
WHO, OTHER, NUMBER = "who", "other", "number"
BLANK = re.compile(r"\{([^{}]*)\}")
VERBS = ("add", "set", "give", "draw", "end")
Sum = str | int
Document = Mapping[str, Any]

_DICE = re.compile(r"(?i)(\d{0,4}) ?d ?(\d{1,5})(?: ?([-+−–].+))?")
_WHOLE = r"(-?\d{1,7})"
_SMALL_WORDS = ("a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to", "with")


def spoken(name: str) -> str:
    return name.replace("_", " ")


def thing_called(thing: str) -> str:
    return spoken(thing).removeprefix("the ")


def _capital(word: str) -> str:
    """HP and XP are spelt out."""
    return word.upper() if re.fullmatch("[b-df-hj-np-tv-xz]{2,3}", word) else word.capitalize()


def titled(name: str) -> str:
    first, *rest = name.split("_")
    return " ".join([_capital(first), *(w if w in _SMALL_WORDS else _capital(w) for w in rest)])


@dataclass(frozen=True)
class Step:
    verb: str
    """One of `VERBS`, or empty for a step that only speaks."""
    value: Any
    track: str
    whose: str
    condition: Sum
    say: tuple[str, ...]


@dataclass(frozen=True)
class Outcome:
    say: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Track:
    """Or a stat, which differs only in that set-up asks for it."""

    name: str
    about: str
    start: int
    least: int
    most: int
    shared: bool
    is_stat: bool
    full: Outcome | None
    empty: Outcome | None


@dataclass(frozen=True)
class Roll:
    dice: Sum
    sides: int = 6
    plus: Sum = 0
    keep: str = "all"
    hits: int = 0


@dataclass(frozen=True)
class Band:
    least: float
    most: float
    outcome: Outcome


@dataclass(frozen=True)
class Move:
    name: str
    about: str
    examples: tuple[str, ...]
    blanks: frozenset[str]
    """Those of its examples."""
    choices: Mapping[str, tuple[str, ...]]
    usually: Mapping[str, Any]
    needs: tuple[tuple[Sum, str], ...]
    roll: Roll | None
    bands: tuple[Band, ...]
    outcome: Outcome
    ends_turn: bool

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return (self.outcome, *(band.outcome for band in self.bands))


@dataclass(frozen=True)
class Pile:
    cards: tuple[Outcome, ...]
    repeats: bool


@dataclass(frozen=True, eq=False)
class Definition:
    title: str
    about: str
    credit: str
    players: range
    tracks: Mapping[str, Track]
    sheet: Mapping[str, str]
    things: Mapping[str, str]
    piles: Mapping[str, Pile]
    moves: Mapping[str, Move]
    endings: tuple[tuple[Sum, str], ...]
    ready_made: Mapping[str, Mapping[str, Any]]

    @property
    def has_turns(self) -> bool:
        return any(move.ends_turn for move in self.moves.values())


def blanks_of(text: str) -> list[str]:
    return BLANK.findall(text)


def band_of(written: str) -> tuple[float, float]:
    """Raises ValueError if it is not one."""
    text = re.sub("[–—−]", "-", written.casefold()).removesuffix(".")
    if found := re.fullmatch(rf"{_WHOLE}(?: ?(?:-|to|/|or) ?{_WHOLE})?", text):
        least, most = sorted((int(found[1]), int(found[2] or found[1])))
        return least, most
    if found := re.fullmatch(rf"{_WHOLE} ?(?:\+|(?:or|and) (?:more|over|up|above|higher))", text):
        return int(found[1]), math.inf
    if found := re.fullmatch(rf"{_WHOLE} ?(?:-|(?:or|and) (?:less|under|below|lower))", text):
        return -math.inf, int(found[1])
    raise ValueError(written)


def roll_of(written: str | Document) -> Roll:
    """Raises ValueError if it is not one."""
    if not isinstance(written, str):
        return Roll(**written)
    if not (found := _DICE.fullmatch(written)):
        raise ValueError(written)
    return Roll(int(found[1] or 1), int(found[2]), found[3] or 0)


def track_of(name: str, given: Document, is_stat: bool) -> Track:
    least = given.get("min", min(0, given.get("start", 0)))
    return Track(
        name,
        given.get("about", ""),
        given.get("start", min(max(0, least), given.get("max", limits.TRACK))),
        least,
        given.get("max", limits.TRACK),
        given.get("of") == "table",
        is_stat,
        *(_outcome(given[end]) if end in given else None for end in ("full", "empty")),
    )


def _step(given: Document) -> Step:
    verb = next((verb for verb in VERBS if verb in given), "")
    whose = given.get("of") or given.get("to") or WHO
    track, say = given.get("track", ""), tuple(given.get("say", ()))
    return Step(verb, given.get(verb), track, whose, given.get("if", 1), say)


def _outcome(given: str | Document) -> Outcome:
    if isinstance(given, str):
        return Outcome((given,))
    return Outcome(tuple(given.get("say", ())), tuple(map(_step, given.get("do", ()))))


def _move(name: str, given: Document) -> Move:
    return Move(
        name,
        given.get("about", ""),
        tuple(given["examples"]),
        frozenset(blank for example in given["examples"] for blank in blanks_of(example)),
        {slot: tuple(words) for slot, words in given.get("choose", {}).items()},
        given.get("usually", {}),
        tuple((need["if"], need["else"]) for need in given.get("needs", ())),
        roll_of(given["roll"]) if "roll" in given else None,
        tuple(Band(*band_of(b), _outcome(o)) for b, o in given.get("outcomes", {}).items()),
        _outcome(given),
        given.get("ends_turn", False),
    )


@lru_cache(maxsize=16)
def definition_of(stored: str) -> Definition:
    given = json.loads(stored)
    players = given.get("players", {})
    return Definition(
        given.get("title", ""),
        given.get("about", ""),
        given.get("credit", ""),
        range(players.get("min", 1), players.get("max", limits.PLAYERS) + 1),
        {
            name: track_of(name, track, part == "stats")
            for part in ("tracks", "stats")
            for name, track in given.get(part, {}).items()
        },
        given.get("sheet", {}),
        given.get("things", {}),
        {
            name: Pile(tuple(map(_outcome, cards)), repeats=part == "tables")
            for part in ("decks", "tables")
            for name, cards in given.get(part, {}).items()
        },
        {name: _move(name, move) for name, move in given.get("moves", {}).items()},
        tuple((ending.get("if", 1), ending["say"]) for ending in given.get("ending", ())),
        given.get("ready_made", {}),
    )
