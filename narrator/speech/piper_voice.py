"""Piper, a piece at a time, with a cache of rendered sentences."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf
from statistics import median

import numpy as np
from numpy.typing import NDArray
from piper import SynthesisConfig

from narrator.paths import cache
from narrator.speech.renderings import Rendering, Renderings
from narrator.speech.voice_model import cache_key, open_voice

_COSTS_KEPT = 25
_COST_A_BYTE, _SECONDS_A_LETTER = 5e-9, 0.065


@dataclass(frozen=True)
class Piece:
    audio: NDArray[np.float32]
    seconds_to_come: float = 0


class Voice:
    def __init__(self, name: str) -> None:
        self.path, self._model = open_voice(name)
        self._costs = deque([self.path.stat().st_size * _COST_A_BYTE], maxlen=_COSTS_KEPT)
        self.name = name
        self.rate: int = self._model.piper.config.sample_rate
        self._kept = Renderings(cache() / "speech" / cache_key(self.path), self._model.recipe)

    @property
    def cost(self) -> float:
        """The seconds that a second of speech has lately taken, or a guess from its size."""
        return median(self._costs)

    def abandon(self, stop: bool) -> None:
        self._model.halves.options.terminate = stop

    def has(self, sentence: str, pace: float) -> bool:
        """Whether it is rendered, or begun."""
        return self._kept.has(sentence, pace)

    def letters_within(self, seconds: float) -> float:
        """The longest sentence that could begin so soon, and go on without a break."""
        behind = self.cost - self._model.halves.streams
        return seconds / (behind * _SECONDS_A_LETTER) if behind > 0 else inf

    def render(self, sentence: str, pace: float = 1.0) -> NDArray[np.float32]:
        return np.concatenate([piece.audio for piece in self.stream(sentence, pace)])

    def stream(self, sentence: str, pace: float, secret: bool = False) -> Iterator[Piece]:
        """A secret is not left on the disk."""
        before = 0
        for rendering in self._growing(sentence, pace, secret):
            yield Piece(rendering.audio[before:], self._seconds_to_come(rendering))
            before = len(rendering.audio)

    def begin(self, sentence: str, pace: float, enough: Callable[[float, float], bool]) -> None:
        """Renders until the seconds made are `enough` for those to come, and keeps its place."""
        for rendering in () if self.has(sentence, pace) else self._growing(sentence, pace):
            if enough(len(rendering.audio) / self.rate, self._seconds_to_come(rendering)):
                self._kept.put(sentence, pace, rendering)
                return

    def _seconds_to_come(self, rendering: Rendering) -> float:
        if rendering.frames is None:
            return 0
        return (self._model.halves.length(rendering.frames) - len(rendering.audio)) / self.rate

    def _growing(self, sentence: str, pace: float, secret: bool = False) -> Iterator[Rendering]:
        began = time.monotonic()
        if kept := self._kept.get(sentence, pace):
            yield kept
            if kept.frames is None:
                return
            audio, frames = kept.audio, kept.frames
        else:
            config = SynthesisConfig(length_scale=self._model.piper.config.length_scale / pace)
            audio, frames = np.zeros(0, np.float32), self._model.frames(sentence, config)
        length = self._model.halves.length(frames)
        for number, piece in enumerate(filter(len, self._model.sound(frames, len(audio)))):
            audio = np.concatenate([audio, piece])
            # The first and last of several pieces are short of the work that went into them.
            if (number and len(audio) < length) or not self._model.halves.streams:
                self._costs.append((time.monotonic() - began) * self.rate / len(piece))
            yield Rendering(audio, self.rate, frames if len(audio) < length else None)
            began = time.monotonic()
        if not secret:
            self._kept.put(sentence, pace, Rendering(audio, self.rate))
