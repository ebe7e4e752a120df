"""A table to play at, in this process or through the real command."""

import json
import os
import subprocess
import sys
from functools import lru_cache
from pathlib import Path
from typing import ClassVar

from narrator.language.reader import Reader, reader_for
from narrator.messages import Command, Pressed, Typed
from narrator.paths import ASSETS
from narrator.session.context import vocabulary_of
from narrator.session.opening import greet, new_game, resumed_game
from narrator.session.responding import respond, respond_to_typed
from narrator.storage.settings import Settings
from narrator.storage.table_file import empty_table, read_table

TESTS = Path(__file__).parent.parent
SOCIETY, CONSCIENCE, MASTER = (
    ASSETS / "tables" / f"{g}.yaml" for g in ("society", "conscience", "master")
)
CLARA, LYDIA, JUDITH, ROSAMUND = (
    "Clara Ashworth",
    "Lydia Merriman",
    "Judith Thornton",
    "Rosamund Kingsley",
)
BLAME = "Clara: I give in to my Fault, Miss Thornton made me."
NARRATOR = [sys.executable, "-m", "narrator"]
_without_a_model = lru_cache(maxsize=4)(Reader)


def table_file(text, name="table.yaml"):
    path = Path(os.environ["NARRATOR_HOME"]).parent / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def amended(path, extra):
    return table_file(path.read_text(encoding="utf-8") + extra)


class Table:
    opened: ClassVar[list] = []

    def __init__(self, source=SOCIETY, seed=1, session=None, **settings):
        """`source` is a table file, or a game's name for spoken set-up."""
        resumed = session is not None
        if not resumed:
            setup = read_table(source) if isinstance(source, Path) else empty_table(source)
            session = new_game(setup, "test", Settings(**settings), seed)
        self.session = session
        self.greeting = greet(session, resumed).said
        self.opened.append(self)

    def say(self, *lines):
        """The JSON record of the last line."""
        return [None, *(respond_to_typed(self.session, Typed(line)).to_json() for line in lines)][
            -1
        ]

    def press(self, command, by=None, /, **slots):
        """A command as it would reach the rules, however its words were read."""
        return respond(self.session, Pressed(Command(command, slots), by)).to_json()

    def outcome(self, *lines):
        return self.say(*lines)["outcome"]

    def said(self, *lines):
        return self.say(*lines)["said"]

    @property
    def state(self):
        return self.session.game.referee(self.session.world)

    @property
    def reader(self):
        return reader_for(vocabulary_of(self.session.world))

    @property
    def by_the_manual(self):
        """The reader as it is with no model."""
        return _without_a_model(vocabulary_of(self.session.world))

    def resumed(self):
        self.session.journal.close()
        return Table(session=resumed_game(self.session.journal.name, self.session.settings))


def run(*arguments, lines=(), status=0, **options):
    done = subprocess.run(
        [*NARRATOR, *map(str, arguments)],
        input="".join(f"{line}\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        timeout=600,
        **options,
    )
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def records(*arguments, **options):
    return [json.loads(line) for line in run(*arguments, "--json", **options).stdout.splitlines()]
