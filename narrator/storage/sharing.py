"""What lets devices in: certificates, and each game's keys and seats. None of it is in a save."""

import json
import logging
import os
from dataclasses import asdict, dataclass
from pathlib import Path

from narrator.paths import whole_or_absent
from narrator.storage.home import home
from narrator.storage.saves import Journal

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Keys:
    players: str
    television: str


@dataclass(frozen=True)
class Invited:
    keys: Keys
    seats: dict[str, str]
    """A digest of the device that has each seat."""
    host: str
    """The address or name at which it was last shared, if it was."""


def sharing_folder() -> Path:
    return home() / "sharing"


def write_privately(path: Path, content: bytes) -> None:
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with whole_or_absent(path) as draft:
        draft.touch(0o600)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())


def _file_of(journal: Journal) -> Path:
    return sharing_folder() / f"{journal.name}.json"


def read_invited(journal: Journal) -> Invited | None:
    """A game that has taken a deleted one's name does not take its guests."""
    path = _file_of(journal)
    if not journal.path.exists():
        return None
    try:
        kept = json.loads(path.read_bytes())
        invited = Invited(Keys(**kept["keys"]), dict(kept["seats"]), str(kept["host"]))
        texts = (*vars(invited.keys).values(), *invited.seats.values())
        if not all(isinstance(text, str) and text.isascii() and text for text in texts):
            raise ValueError
        return invited if kept["seed"] == journal.saved.seed else None
    except FileNotFoundError:
        return None
    except (OSError, ValueError, TypeError, KeyError):
        _log.warning("%s cannot be read, so this game has new links and free seats.", path)
        return None


def write_invited(journal: Journal, invited: Invited) -> None:
    kept = {"seed": journal.saved.seed, **asdict(invited)}
    try:
        write_privately(_file_of(journal), json.dumps(kept).encode())
    except OSError as error:
        _log.warning("This change to the links and seats will not outlast the evening: %s", error)
