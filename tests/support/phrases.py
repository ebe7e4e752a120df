"""Model-labelled phrases, and how they are scored."""

import json
import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from narrator.games.catalogue import game_of
from narrator.language.reader import reader_for
from narrator.messages import UNCLEAR
from narrator.session.context import vocabulary_of
from narrator.session.policy import is_sure
from narrator.storage.table_file import read_table

ROOT = Path(__file__).parents[2]
FOLDERS = {"tuning": ROOT / "tests" / "phrases", "report": ROOT / "benchmarks" / "phrases"}
GAMES = ("society", "conscience", "master")


@cache
def table(path):
    world = read_table(path).world
    game = game_of(world)
    return game, reader_for(vocabulary_of(world))


@dataclass(frozen=True)
class Phrase:
    path: Path
    speaker: str | None
    text: str
    command: str | None
    slots: dict

    @property
    def unpunctuated(self):
        """As Vosk would write it."""
        return replace(self, text=" ".join(re.findall(r"[\w']+", self.text.lower())))

    def is_right(self, command):
        """The command and every labelled slot. A name that was not labelled must not be guessed."""
        if not command or command.name != self.command:
            return False
        slots = command.spoken_by(self.speaker).slots
        guessed = {"blamed", "owner", "helped", "against"} & (slots.keys() - self.slots.keys())
        return not (guessed and self.slots) and all(
            sorted(slots.get(slot, ())) == sorted(value)
            if isinstance(value, list)
            else slots.get(slot) == value
            for slot, value in self.slots.items()
        )


def load(folder, name):
    rows = map(json.loads, (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    tables = next(p / "tables" for p in (folder, *folder.parents) if (p / "tables").is_dir())
    return [Phrase(tables / f"{row.pop('table')}.yaml", **row) for row in rows]


def last_command(commands):
    return next((command for command in reversed(commands) if command.name != UNCLEAR), None)


def score(phrases):
    """Counts, and the phrases that went wrong."""
    counts = dict.fromkeys(
        ("commands", "right", "right_and_sure", "wrong_and_sure", "look_alikes", "taken_as_sure"), 0
    )
    misses = []
    for phrase in phrases:
        reader = table(phrase.path)[1]
        command = last_command(reader.read(phrase.text))
        sure = bool(command and is_sure(command, reader.declarations.get(command.name)))
        if phrase.command:
            right = phrase.is_right(command)
            counts["commands"] += 1
            counts["right"] += right
            counts["right_and_sure"] += right and sure
            counts["wrong_and_sure"] += sure and not right
        else:
            sure = sure and not command.aside  # a lapse of manners is noticed in any talk
            counts["look_alikes"] += 1
            counts["taken_as_sure"] += sure
        if not (right and sure) if phrase.command else sure:
            misses.append((phrase, command))
    return counts, misses
