"""Speech written to a file."""

import wave
from pathlib import Path
from typing import Any

import soxr

from narrator.audio.seam import to_pcm
from narrator.errors import BadInputError


class FileOutput:
    """A WAV file that is whole after every sentence."""

    busy = missing = False

    def __init__(self, path: Path, rate: int) -> None:
        try:
            self._raw = path.open("wb", buffering=0)
        except OSError as error:
            raise BadInputError(f"Cannot write {path}: {error.strerror}.") from error
        self._file = wave.open(self._raw, "wb")  # noqa: SIM115
        self._file.setparams((1, 2, rate, 0, "NONE", ""))
        self._file.writeframes(b"")

    def play(self, audio: Any, rate: int, caption: str = "") -> None:
        resampled = soxr.resample(audio, rate, self._file.getframerate())
        self._file.writeframes(to_pcm(resampled))

    def chime(self, audio: Any, rate: int) -> None:
        self.play(audio, rate)

    def flush(self) -> None:
        """Nothing is held back."""

    def stop(self) -> None:
        """What is written stays written."""
