"""Labelled phrases, and how well they are understood as text."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from narrator.games.catalogue import game_of
from narrator.games.table.state import Table
from narrator.language.understanding import UNCLEAR, understanding_for
from narrator.session.table_file import read_table

ROOT = Path(__file__).parent.parent
FOLDERS = {"tuning": ROOT / "tests" / "phrases", "report": ROOT / "benchmarks" / "phrases"}
GAMES = ("society", "conscience", "master")


@cache
def table(path):
    world = read_table(path).world
    game = game_of(world)
    return game, understanding_for(game.grammars, game.people(world))


@dataclass(frozen=True)
class Phrase:
    path: Path
    speaker: str | None
    text: str
    command: str | None
    slots: dict

    def is_right(self, command):
        """The command and every labelled slot. A name that was not labelled must not be guessed."""
        if not command or command.name != self.command:
            return False
        slots = command.spoken_by(self.speaker).slots
        guessed = {"blamed", "owner", "helped", "against"} & (slots.keys() - self.slots.keys())
        return not guessed and all(
            sorted(slots.get(slot, ())) == sorted(value)
            if isinstance(value, list)
            else slots.get(slot) == value
            for slot, value in self.slots.items()
        )


def load(folder, game):
    rows = map(json.loads, (folder / f"{game}.jsonl").read_text(encoding="utf-8").splitlines())
    tables = folder / "tables" if (folder / "tables").is_dir() else folder.parent / "tables"
    return [Phrase(tables / f"{row.pop('table')}.yaml", **row) for row in rows]


def last_command(commands):
    return next((command for command in reversed(commands) if command.name != UNCLEAR), None)


def score(phrases):
    """Counts, and the phrases that went wrong."""
    counts = dict.fromkeys(
        ("commands", "right", "right_and_sure", "look_alikes", "taken_as_sure"), 0
    )
    misses = []
    for phrase in phrases:
        command = last_command(table(phrase.path)[1].read(phrase.text))
        sure = bool(command and command.sure)
        if phrase.command:
            right = phrase.is_right(command)
            counts["commands"] += 1
            counts["right"] += right
            counts["right_and_sure"] += right and sure
        else:
            counts["look_alikes"] += 1
            counts["taken_as_sure"] += sure
        if not (right and sure) if phrase.command else sure:
            misses.append((phrase, command))
    return counts, misses


def run(options):
    for game in GAMES:
        counts, misses = score(load(FOLDERS[options.part], game))
        yield game, counts
        for phrase, command in misses if options.verbose else ():
            yield (
                phrase.text,
                (phrase.command, phrase.slots, command and (command.name, command.slots)),
            )


def stock_moves(paths, count, random):
    """The manual's own wordings, with names from these tables."""
    moves = yaml.safe_load((ROOT / "benchmarks" / "stock_moves.yaml").read_bytes())
    for number in range(count):
        path = paths[random.integers(len(paths))]
        world = read_table(path).world[Table]
        text, command, slots = moves[world.game][number % len(moves[world.game])]
        a, b = (world.players[n] for n in random.permutation(len(world.players))[:2])
        known = a.details.get("connections", [""])
        names = {"a": a.name, "b": b.name, "c": known[random.integers(len(known))]}
        called = {key: table(path)[1].names.called(name) for key, name in names.items()}
        filled = {slot: names.get(value, value) for slot, value in slots.items()}
        yield Phrase(
            path, "GM" if "{a}" in text else a.name, text.format(**called), command, filled
        )


def pronunciations(path):
    people = [person for person in table(path)[1].names.people if person.sounds_like]
    return [
        pair
        for p in people
        for pair in zip(p.name.split()[::-1], p.sounds_like.split()[::-1], strict=False)
    ]
