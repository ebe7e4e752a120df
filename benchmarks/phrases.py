"""Labelled phrases, and how well they are understood as text."""

import yaml

from narrator.rules.table import Table
from narrator.storage.table_file import read_table
from tests.support.phrases import FOLDERS, GAMES, ROOT, Phrase, load, score, table

FREE = ("requests", "moves", "lookalikes")


def free_folder(options):
    """The free wordings. The reader is trained on the tuning part."""
    report = options.part == "report"
    return (FOLDERS["report"] if report else options.data.parent / "phrases") / "free"


def run(options):
    sets = {f"free {name}": load(free_folder(options), name) for name in FREE}
    if options.part == "report":
        sets["requests about the story and the table"] = load(free_folder(options), "upkeep")
    else:
        sets["free requests, not trained on"] = load(FOLDERS["report"] / "tuning", "requests")
    sets["near the rules' words"] = [p for game in GAMES for p in load(FOLDERS[options.part], game)]
    for name, phrases in sets.items():
        for form, written in (("", phrases), (", unpunctuated", [p.unpunctuated for p in phrases])):
            counts, misses = score(written)
            yield name + form, {key: count for key, count in counts.items() if count}
            for phrase, command in misses if options.verbose and not form else ():
                got = command and (command.name, command.slots, round(command.doubt, 2))
                yield phrase.text, (phrase.speaker, phrase.command, phrase.slots, got)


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
