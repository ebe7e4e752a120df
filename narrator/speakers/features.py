"""Measures a voice: statistics of a whole clip, from which no speech can be recovered."""

import logging
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError

from narrator.errors import NarratorError
from narrator.recognition.whisper.models import FIRST_LAYER_FILE, default_first_layer, open_whisper
from narrator.recognition.whisper.spectrogram import HOP, log_mel
from narrator.speakers import thresholds
from narrator.speakers.activity import Activity, ActivityDetector
from narrator.speakers.background import Background, knows_the_layer
from narrator.speakers.encoder_layer import FirstLayer, fingerprint
from narrator.speakers.spectrum import spectral_statistics

_log = logging.getLogger(__name__)
SPECTRUM, WITH_LAYER = "spectrum", "spectrum and base.en"
STEP = 2 * HOP
"""The samples to a frame."""


@dataclass(frozen=True)
class Frames:
    rows: Any
    loud: Any
    """Which rows hold more of the voice than of the room."""

    def __getitem__(self, frames: slice) -> "Frames":
        return Frames(self.rows[frames], self.loud[frames])


def _first_layer(path: Path) -> FirstLayer | None:
    return FirstLayer(path) if knows_the_layer(fingerprint(path)) else None


def whisper_layer(model: str | None) -> FirstLayer | None:
    return open_whisper(model, lambda folder: _first_layer(folder / FIRST_LAYER_FILE))


def layer_at_hand() -> FirstLayer | None:
    """For other engines, which are not worth a download of Whisper."""
    with suppress(OSError, SafetensorError):
        return _first_layer(path) if (path := default_first_layer()) else None
    return None


class VoiceFeatures:
    """Without Whisper's layer, the spectrum serves alone."""

    def __init__(self, layer: FirstLayer | None) -> None:
        self._layer = layer
        self.background = Background(with_layer=bool(layer))
        self._detector: ActivityDetector | None = None
        try:
            self._detector = ActivityDetector()
        except NarratorError as error:
            _log.warning("I may take two voices at once for one of them. %s", error)

    @property
    def name(self) -> str:
        return WITH_LAYER if self._layer else SPECTRUM

    def spectrum_alone(self) -> "VoiceFeatures":
        narrow = copy(self)
        narrow._layer, narrow.background = None, Background(with_layer=False)
        return narrow

    def __call__(self, audio: Any) -> Any:
        return voice_statistics(audio, self._layer)

    def frames(self, audio: Any) -> Frames:
        mel = log_mel(audio).T
        mel = mel[: len(mel) // 2 * 2]
        power = (10 ** (4 * mel[::2, 3:60])).sum(axis=1)
        rows = self._layer.frames(mel) if self._layer else 10 ** (0.7 * mel[::2])
        return Frames(rows, power > power.max() * thresholds.LOUD_WITHIN)

    def activity(self, audio: Any) -> Activity:
        """Without the model, nobody is heard to change or overlap."""
        frames = len(audio) // STEP
        if not self._detector:
            return Activity(np.zeros((frames, 1)), np.zeros(frames))
        return self._detector(audio, frames)


def voice_statistics(audio: Any, layer: FirstLayer | None) -> Any:
    """Taken in pieces of a move's length, so that a long sample compares with a short one."""
    measures = [spectral_statistics, *([layer.statistics] if layer else [])]
    pieces = np.array_split(audio, max(1, round(len(audio) / thresholds.PIECE)))
    rows = [np.concatenate([measure(piece) for measure in measures]) for piece in pieces]
    return np.mean(rows, axis=0).astype(np.float32)


def clarity(audio: Any) -> float:
    """From 0 for a clip in loud noise to 1 for a clip in a quiet room."""
    return float(
        np.interp(
            dynamic_range(audio), (thresholds.NOISY_DECIBELS, thresholds.QUIET_DECIBELS), (0, 1)
        )
    )


def dynamic_range(audio: Any) -> float:
    """Decibels from the quiet moments to the loud ones. Noise narrows it."""
    quiet, loud = np.percentile((10 ** (4 * log_mel(audio)[3:60])).sum(axis=0), (10, 90))
    return float(10 * np.log10(loud / quiet))
