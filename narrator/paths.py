"""Where Narrator's own data and its cache are."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; a checkout keeps it at the top level.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
ASSETS = DATA / "assets"
GRAMMARS = DATA / "grammars"
VOICES = DATA / "voices"
_SCRATCH = ".partial-"


def cache() -> Path:
    return platformdirs.user_cache_path("narrator", False)


@contextmanager
def whole_or_absent(target: Path) -> Iterator[Path]:
    """Yields a scratch path, for a file or a folder, that becomes `target` once it is complete."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, prefix=f"{_SCRATCH}{os.getpid()}-") as scratch:
        draft = Path(scratch) / target.name
        yield draft
        if target.is_dir() and draft.is_dir():  # a folder cannot be renamed over another
            target.replace(Path(scratch) / f"{target.name}.old")
        draft.replace(target)


def clear_abandoned(folder: Path) -> None:
    """Deletes the scratch folders of narrators that were killed while they made something."""
    for scratch in folder.glob(f"{_SCRATCH}*"):
        import psutil  # slow to import, and there are seldom any

        maker, named, _ = scratch.name.removeprefix(_SCRATCH).partition("-")
        if not (named and maker.isdecimal() and psutil.pid_exists(int(maker))):
            shutil.rmtree(scratch, ignore_errors=True)


def visible_files(folder: Path, pattern: str) -> list[Path]:
    """Without dangling links, or the `._` twin that macOS leaves beside a file on a USB stick."""
    found = sorted(folder.glob(pattern))
    return [path for path in found if not path.name.startswith(".") and os.path.isfile(path)]  # noqa: PTH113 - it never raises


def pack_files(folder: Path, name: str) -> list[Path]:
    """A pack's data is one file, or a folder of files by topic."""
    return [
        *filter(Path.is_file, [folder / f"{name}.yaml"]),
        *visible_files(folder, f"{name}/*.yaml"),
    ]
