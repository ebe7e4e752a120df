"""Where Narrator's own data and the user's files are."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; a checkout keeps it at the top level.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
ASSETS = _DATA / "assets"
GRAMMARS = _DATA / "grammars"
VOICES = _DATA / "voices"


def home() -> Path:
    return Path(os.environ.get("NARRATOR_HOME") or platformdirs.user_data_dir("narrator", False))


def voice_prints(game: str) -> Path:
    return home() / "voice_prints" / f"{game}.npz"


def cache() -> Path:
    return platformdirs.user_cache_path("narrator", False)


@contextmanager
def whole_or_absent(target: Path) -> Iterator[Path]:
    """Yields a scratch path, for a file or a folder, that becomes `target` once it is complete."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, prefix=".partial-") as scratch:
        draft = Path(scratch) / target.name
        yield draft
        draft.replace(target)
