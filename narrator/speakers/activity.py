"""Hears the voice change, and two people speak at once, with pyannote's segmentation model."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from narrator.downloads import fetch, installed, unusable
from narrator.messages import RATE
from narrator.onnx_session import open_session
from narrator.paths import cache

_REPOSITORY = "onnx-community/pyannote-segmentation-3.0"
_LEAD_IN = RATE // 2
_HISS = 0.1
_VOICES = np.array([[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [1, 0, 1], [0, 1, 1]])
"""Its classes are silence, each of three voices alone, and each pair of them."""


def _make(draft: Path) -> None:
    fetch(_REPOSITORY, "onnx/model.onnx", draft.with_name("download")).replace(draft)
    try:
        open_session(draft)
    except Exception as error:  # onnxruntime's errors share no base class
        raise unusable(_REPOSITORY, error) from error


@dataclass(frozen=True)
class Activity:
    """A row for each frame. The voices are numbered afresh in each stretch of sound."""

    voices: Any
    overlap: Any

    def __getitem__(self, frames: slice) -> "Activity":
        return Activity(self.voices[frames], self.overlap[frames])


class ActivityDetector:
    def __init__(self) -> None:
        self._session = installed(
            cache() / "overlap" / "segmentation-3.0.onnx", _make, open_session
        )

    def __call__(self, audio: Any, frames: int) -> Activity:
        """The model judges better after a pause, and when a hiss covers the room's echo."""
        led_in = np.pad(audio, (_LEAD_IN, 0))
        hiss = np.random.default_rng(0).normal(0, _HISS * audio.std(), len(led_in))
        batch = (led_in + hiss).astype(np.float32)[None, None]
        logs = self._session.run(None, {"input_values": batch})[0][0]
        rows = np.linspace(len(logs) * _LEAD_IN / len(led_in), len(logs) - 1, frames).astype(int)
        chances = np.exp(logs[rows])
        return Activity(chances @ _VOICES, chances[:, 4:].sum(axis=1))
