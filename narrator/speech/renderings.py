"""One voice's sentences on disk, whole or begun. A full disk costs the cache, not the speech."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
import soundfile

from narrator.paths import clear_abandoned, whole_or_absent

_MOST_KEPT = {".flac": 4_000, ".npz": 600}
_UNUSABLE = (OSError, soundfile.LibsndfileError, BadZipFile, EOFError, ValueError)


@dataclass(frozen=True)
class Rendering:
    audio: Any
    rate: int
    frames: Any = None
    """Of the whole sentence, if the audio is only its beginning."""


class Renderings:
    def __init__(self, folder: Path, recipe: bytes = b"") -> None:
        """`recipe` is whatever else decides the sound. What another made is left to grow stale."""
        self._folder, self._recipe = folder, sha256(recipe).hexdigest()
        clear_abandoned(folder)
        for suffix, most in _MOST_KEPT.items():
            with suppress(OSError):
                for stale in sorted(folder.glob(f"*{suffix}"), key=lambda p: -p.stat().st_mtime)[
                    most:
                ]:
                    stale.unlink()

    def _paths(self, sentence: str, pace: float) -> tuple[Path, Path]:
        name = sha256(f"{self._recipe} {pace:.2f} {sentence}".encode()).hexdigest()[:32]
        return self._folder / f"{name}.flac", self._folder / f"{name}.npz"

    def has(self, sentence: str, pace: float) -> bool:
        return any(path.exists() for path in self._paths(sentence, pace))

    def get(self, sentence: str, pace: float) -> Rendering | None:
        whole, begun = self._paths(sentence, pace)
        with suppress(*_UNUSABLE):
            rendering = Rendering(*soundfile.read(whole, dtype="float32"))
            whole.touch()
            return rendering
        with suppress(*_UNUSABLE), begun.open("rb") as file, np.load(file) as saved:
            return Rendering(saved["audio"], int(saved["rate"]), saved["frames"].astype(np.float32))
        return None

    def put(self, sentence: str, pace: float, rendering: Rendering) -> None:
        whole, begun = self._paths(sentence, pace)
        with suppress(*_UNUSABLE):
            if rendering.frames is None:
                with whole_or_absent(whole) as draft:
                    soundfile.write(draft, rendering.audio, rendering.rate)
                begun.unlink(missing_ok=True)
            else:
                with whole_or_absent(begun) as draft:
                    frames = rendering.frames.astype(np.float16)
                    np.savez(draft, audio=rendering.audio, rate=rendering.rate, frames=frames)
