"""One SQLite file for each game: a list of entries, one transaction a command.

Entries are only added, except that the words in one may be added to, corrected or erased.

It uses a rollback journal, so that between two moves the game is that one file, however the
narrator is stopped. Earlier releases used a write-ahead log, which is folded in by the next move.
"""

import json
import logging
import os
import sqlite3
import unicodedata
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import date
from errno import EACCES, EDQUOT, EFBIG, ENOSPC, EPERM, EROFS
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, Literal

from filelock import FileLock, Timeout

from narrator.errors import BadInputError, NarratorError, likely_fix
from narrator.paths import visible_files, whole_or_absent
from narrator.storage.home import home

_log = logging.getLogger(__name__)
FORMAT = 4
_SUFFIX = ".sqlite"
_SCHEMA = f"""
PRAGMA user_version = {FORMAT};
CREATE TABLE game (seed TEXT NOT NULL, open_questions TEXT NOT NULL);
CREATE TABLE entries (number INTEGER PRIMARY KEY, entry TEXT NOT NULL);
"""
_SIDE_FILES = ("journal", "wal", "shm")
_NO_FAULT_OF_THE_FILE = (
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY),
)
_CAUSES: dict[int | None, str] = {
    **dict.fromkeys((EACCES, EPERM, EROFS), "it is read-only"),
    **dict.fromkeys((ENOSPC, EDQUOT, EFBIG), "the disk is full"),
}


class SaveError(NarratorError):
    """A write failed, and the save is as it was before."""


class DamagedSaveError(BadInputError):
    def __init__(self, path: Path, cause: Exception) -> None:
        super().__init__(
            f"The saved game '{path.stem}' is damaged ({cause}). Its file, {path}, is untouched. "
            "'narrator games' lists the others."
        )


@dataclass(frozen=True)
class Entry:
    kind: Literal["setup", "move", "amend", "lasting", "undo", "redo"]
    events: list[dict[str, Any]] = field(default_factory=list)
    answered: dict[str, Any] | None = None
    """The question that an undo of this entry reopens."""
    move: str = ""
    """The command that made it."""
    words: list[dict[str, Any]] = field(default_factory=list)
    """What was narrated with it."""
    untold: bool = False
    """The table has struck it from the chronicle."""
    by: str = ""
    """Who gave the command, if that is known: a character's id, or the GM."""


@dataclass(frozen=True)
class Saved:
    seed: int
    entries: list[Entry]
    open_questions: list[dict[str, Any]] = field(default_factory=list)


def _folder() -> Path:
    return home() / "games"


def _stem(title: str) -> str:
    letters = unicodedata.normalize("NFC", title.casefold())
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in letters)  # M: vowel signs
    return "-".join("".join(kept).split())[:40]


def _beside(path: Path, ending: str) -> Path:
    return path.resolve().with_name(f"{path.resolve().name}-{ending}")


def _check_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryFile(dir=folder) as trial:
            trial.write(bytes(4096))
    except OSError as error:
        raise _cannot_save(folder, error) from error


def _cannot_save(place: Path, error: OSError) -> SaveError:
    return SaveError(f"Cannot save games in {place}: {_CAUSES.get(error.errno, error.strerror)}.")


def last_played(path: Path) -> float:
    log = _beside(path, "wal")
    with suppress(FileNotFoundError):
        if (status := log.stat()).st_size:
            return max(status.st_mtime, path.stat().st_mtime)
    return path.stat().st_mtime


def list_saves() -> list[Path]:
    """Latest first."""
    return sorted(visible_files(_folder(), f"*{_SUFFIX}"), key=last_played, reverse=True)


def find_save(name: str | None) -> Path:
    saves = {unicodedata.normalize("NFC", path.stem.casefold()): path for path in list_saves()}
    if not saves:
        raise BadInputError(
            f"There is no saved game in {_folder()}. Start one with 'narrator play'."
        )
    if not name:
        return next(iter(saves.values()))
    if not (found := saves.get(name.casefold()) or saves.get(_stem(name))):
        raise BadInputError(f"There is no saved game '{name}'. {likely_fix(name, saves)}")
    return found


def read_save(path: Path) -> Saved:
    # A move that was cut short must be rolled back before anything can be read.
    mode = "rw" if _beside(path, "journal").exists() else "ro"
    address = f"{path.resolve().as_uri()}?mode={mode}"
    try:
        with closing(sqlite3.connect(address, uri=True)) as database:
            [(version,)] = database.execute("PRAGMA user_version")
            if version > FORMAT:
                raise BadInputError(
                    f"'{path.stem}' was saved by a newer Narrator. Upgrade to open it."
                )
            if (check := database.execute("PRAGMA quick_check(1)").fetchone()) != ("ok",):
                raise ValueError(" ".join(check[0].split()))
            [(seed, questions)] = database.execute(
                "SELECT seed, CAST(open_questions AS BLOB) FROM game"
            )
            rows = database.execute("SELECT entry FROM entries ORDER BY number").fetchall()
        entries = [Entry(**json.loads(row)) for (row,) in rows]
        return Saved(int(seed), entries, _open_questions(questions, path))
    except (sqlite3.Error, ValueError, TypeError) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NO_FAULT_OF_THE_FILE:
            _check_writable(path.parent)  # SQLite's own words do not tell these causes apart
            raise NarratorError(f"Cannot open {path} just now: {error}.") from error
        raise DamagedSaveError(path, error) from error


def _open_questions(stored: bytes, path: Path) -> list[dict[str, Any]]:
    """A question is not worth a game, so damage here loses only the question."""
    with suppress(ValueError, TypeError):
        questions = json.loads(stored)
        if isinstance(questions, list) and all(isinstance(one, dict) for one in questions):
            return questions
    _log.warning("The open question in '%s' is damaged, and will not be asked again.", path.stem)
    return []


class Journal:
    """The one writer of a save. A new game's file appears with its first move."""

    def __init__(self, path: Path, start: Saved | None = None) -> None:
        self.path = path
        self._database: sqlite3.Connection | None = None
        _check_writable(path.parent)
        try:
            self._lock = FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)
            self._lock.acquire()
        except Timeout:
            raise NarratorError(
                f"Another narrator is running '{path.stem}'. Stop it first."
            ) from None
        except OSError as error:
            raise _cannot_save(path.parent, error) from error
        try:
            if not start and not os.access(path, os.W_OK):
                raise SaveError(f"Cannot go on with '{path.stem}': {path} is read-only.")
            self.saved = start or read_save(path)
        except NarratorError:
            self._lock.release()
            raise

    @classmethod
    def new(cls, title: str, start: Saved, dated: bool = True) -> "Journal":
        stem = _stem(title) or "game"
        stem += f"-{date.today()}" if dated else ""
        for number in count(1):
            path = _folder() / (f"{stem}-{number}{_SUFFIX}" if number > 1 else stem + _SUFFIX)
            if not os.path.lexists(path):
                try:
                    return cls(path, start)
                except SaveError:
                    raise
                except NarratorError:
                    continue  # another narrator has just taken that name
        raise AssertionError

    @property
    def name(self) -> str:
        return self.path.stem

    def latest_other(self) -> str | None:
        """The name of the save that was played last, apart from this one."""
        return next((path.stem for path in list_saves() if path != self.path), None)

    def write(
        self,
        entry: Entry | None,
        open_questions: list[dict[str, Any]] | None,
        rewritten: Mapping[int, Entry] | None = None,
    ) -> None:
        """Returns only when all of it is on the disk. Earlier entries are given by their places."""
        try:
            database = self._database or self._open()
            with database:
                for place, new in (rewritten or {}).items():
                    database.execute(
                        "UPDATE entries SET entry = ? WHERE number = "
                        "(SELECT number FROM entries ORDER BY number LIMIT 1 OFFSET ?)",
                        (_stored(new), place),
                    )
                if entry:
                    _append(database, entry)
                if open_questions is not None:
                    database.execute(
                        "UPDATE game SET open_questions = ?", (json.dumps(open_questions),)
                    )
        except (sqlite3.Error, OSError) as error:
            raise SaveError(f"Cannot write {self.path}: {error}") from error

    def leave_no_trace(self) -> None:
        """Deleted text is zeroed, but SQLite may have left a copy where it moved a row."""
        try:
            (self._database or self._open()).execute("VACUUM")
        except (sqlite3.Error, OSError) as error:
            _log.warning("Erased words may linger in %s: %s", self.path, error)

    def _open(self) -> sqlite3.Connection:
        if not self.path.exists():
            for ending in _SIDE_FILES:  # SQLite would replay a deleted game's into this one
                _beside(self.path, ending).unlink(missing_ok=True)
            with whole_or_absent(self.path) as draft, closing(sqlite3.connect(draft)) as database:
                database.executescript(_SCHEMA)
                with database:
                    database.execute("INSERT INTO game VALUES (?, '[]')", (str(self.saved.seed),))
                    for entry in self.saved.entries:
                        _append(database, entry)
        database = sqlite3.connect(self.path)
        database.executescript(
            "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA journal_mode = DELETE;"
            "PRAGMA secure_delete = ON;"
        )
        # Each format only adds kinds of entry and event, which an older Narrator must not meet.
        database.execute(f"PRAGMA user_version = {FORMAT}")
        self._database = database
        return database

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._lock.release()


def _stored(entry: Entry) -> str:
    return json.dumps({key: value for key, value in vars(entry).items() if value})


def _append(database: sqlite3.Connection, entry: Entry) -> None:
    database.execute("INSERT INTO entries (entry) VALUES (?)", (_stored(entry),))
