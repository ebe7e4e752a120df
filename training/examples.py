"""Reads grammars/examples, and fills its lines with names."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import yaml

from narrator.games.catalogue import GAMES, JOINS, game_of
from narrator.language.reader import Reader
from narrator.messages import Person
from narrator.paths import GRAMMARS
from narrator.rules.table import GameChosen, Table
from narrator.session.context import vocabulary_of
from narrator.storage.table_file import empty_table, read_table

ROOT = Path(__file__).parent.parent
ANY_GAME = "table"
_MARK = re.compile(r"\[([^\[\]]*):([a-z_]+)\]|\{(\w+)(?::(\w+))?\}")
_STRANGERS = [
    "Tobias",
    "Mrs. Pruitt",
    "Old Agnes",
    "Dunstan",
    "the baker",
    "Ines",
    "Colonel Frayne",
    "Hob",
    "Mr. Okafor",
    "Perpetua",
    "Sam",
    "the widow Crane",
    "Lotte",
    "Father Brandt",
    "Quill",
    "Miss Yardley",
    "Jun",
    "the blacksmith",
    "Ravi",
    "Nan Fletcher",
]
_UNKNOWN_PLAYER, _UNKNOWN_EXTRA = 0.07, 0.4
"""How often a name is one that the table does not know, as when it is misheard."""


@dataclass(frozen=True)
class Example:
    pack: str
    command: str
    text: str
    choices: dict = field(default_factory=dict)
    question: str = ""
    marked: bool = True
    """Its slots are all marked. Otherwise only its command and the choices given are known."""
    cast: Path | None = None
    """The table whose names it already holds."""
    people: dict = field(default_factory=dict)
    """For such a line, who fills each slot."""
    acts: tuple | None = None
    """What it may be said to do, where its command does not settle that."""
    speaker: str | None = None
    settles: tuple | None = None
    """Whether the table has made a move with it, where its command does not say. Empty if moot."""
    about: tuple | None = None
    """What it may be said to be about, where that is not just its command."""


def read_examples():
    for path in sorted((GRAMMARS / "examples").glob("*/*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("## "):
                command, *rest = line[3:].split()
                choices = dict(part.split("=") for part in rest if "=" in part)
                question = next((part[1:] for part in rest if part.startswith("?")), "")
            elif line.strip() and not line.startswith("#"):
                yield Example(path.parent.name, command, line.strip(), choices, question)


@cache
def reader_at(path, additions=()):
    table = yaml.safe_load(path.read_bytes())
    if table["game"] not in GAMES:  # an invented one, of which only the names matter
        people = (Person(c if isinstance(c, str) else c["name"]) for c in table["characters"])
        return (), Reader(
            replace(vocabulary_of(empty_table("conscience").world), people=(*people,))
        )
    world = read_table(path).world
    world = GameChosen(world[Table].game, additions or world[Table].additions).evolve(world)
    games = tuple(rules.name for rules in game_of(world).rules if rules.name in GAMES)
    return games, Reader(vocabulary_of(world))


def some_table(pack, random):
    """The games in play and the reader of a table at which this pack's lines could be said."""
    tables = [(name, ()) for name in GAMES] * 5 + [(main, (added,)) for main, added in JOINS]
    name, additions = random.choice([t for t in tables if pack in (ANY_GAME, t[0], *t[1])])
    return reader_at(GAMES[name].example_table, additions)


def filled(template, names, random):
    """The text, and the slot of each marked stretch of it."""
    people = random.sample(list(names.people), len(names.people))

    def name(mark):
        role = {"X": "extra", "M": "villain"}.get(mark, "player")
        person = next((person for person in people if person.role == role), None)
        unknown = {"extra": _UNKNOWN_EXTRA, "player": _UNKNOWN_PLAYER}.get(role, 0)
        if not person or random.random() < unknown:
            return random.choice(_STRANGERS)
        people.append(people.pop(people.index(person)))
        return random.choice([person.name, *names.spoken_forms(person)])

    text, spans, done = "", [], 0
    for mark in _MARK.finditer(template):
        text += template[done : mark.start()]
        words, slot, role, role_slot = mark.groups()
        if role:
            words, slot = name(role), role_slot or (role if role.islower() else None)
        else:
            words = _MARK.sub(lambda inner: name(inner[3]), words)
        if slot:
            spans.append((len(text), len(text) + len(words), slot))
        text, done = text + words, mark.end()
    return text + template[done:], spans
