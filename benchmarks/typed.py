"""Typed play: its start, its pace, and how cost grows with the game and the table."""

import gc
import json
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.commands import TABLES, narrator_records
from benchmarks.phrases import FREE, free_folder
from narrator.cli import OBJECTS_BETWEEN_COLLECTIONS
from narrator.messages import Moment, Typed
from narrator.session.opening import greet, resumed_game
from narrator.session.responding import respond_to_typed
from narrator.views.chronicle import chronicle
from tests.support.phrases import load, table
from tests.support.playing import open_game

NAMES = [
    "Ada Vane",
    "Bea Holt",
    "Cora Finch",
    "Dot Marsh",
    "Eve Price",
    "Fay Stone",
    "Gail Rook",
    "Hope Lunn",
]


def seconds(action, *arguments, **options):
    started = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - started


def cpu_seconds(action, *arguments):
    """Without the wait for the disk, or for whatever else the machine is doing."""
    started = time.process_time()
    action(*arguments)
    return time.process_time() - started


def resume(old):
    session = resumed_game(old.journal.name, old.settings)
    greet(session, resumed=True)
    session.journal.close()


def growth(game, players, move):
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # as the command does
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / "table.yaml"
        path.write_text(f"game: {game}\ncharacters: {json.dumps(NAMES[:players])}")
        for moves in (500, 5000):
            with open_game(path) as session:
                lines = (
                    move.format(NAMES[n % players], NAMES[(n + 1) % players]) for n in range(moves)
                )
                made = [cpu_seconds(respond_to_typed, session, Typed(line)) for line in lines]
                assert len(session.history.steps) > moves
                written = cpu_seconds(chronicle, session.journal.path, session.persona)
                undo = Typed("Narrator, undo")
                undone = [cpu_seconds(respond_to_typed, session, undo) for _ in range(50)]
            times = {
                "move": median(made[-100:]),
                "undo": median(undone),
                "resume": median(cpu_seconds(resume, session) for _ in range(3)),
                "chronicle": written,
            }
            yield (
                f"{game}, {players} players, {moves} moves, ms of processor time",
                {k: round(1000 * t, 1) for k, t in times.items()},
            )


def run(options):
    play = ("play", "--text", "--table")
    start = median(
        seconds(narrator_records, *play, TABLES["society"], text="Narrator, where are we up to?")
        for _ in range(5)
    )
    yield "start to first reply and exit, s", round(start, 2)
    lines = [p for name in FREE for p in load(free_folder(options), name)]
    for phrase in lines:
        table(phrase.path)[1].read("Narrator, undo")  # builds its grammar
    times = sorted(seconds(table(p.path)[1].reading, p.text, Moment()) for p in lines)
    yield (
        "understanding a free line, ms",
        {
            "median": round(1000 * median(times), 1),
            "95th percentile": round(1000 * times[len(times) * 95 // 100], 1),
        },
    )
    header, *rows = map(
        json.loads, (options.data.parent / "evening.jsonl").read_text().splitlines()
    )
    path = options.data.parent / "tables" / f"{header['table']}.yaml"
    lines = [row["line"] for row in rows] * 10
    yield (
        "lines a second, the evening 10 times",
        round(len(lines) / seconds(narrator_records, *play, path, text="\n".join(lines))),
    )
    for game, most, move in (
        ("society", 6, "{} gives in to her Fault and blames {}."),
        ("conscience", 8, "{0} draws from the bag. {0} follows her gut."),
    ):
        for players in (4, most):
            yield from growth(game, players, move)
