"""The speech and the chime that one output has yet to play."""

import threading
from collections import deque
from typing import Any

import numpy as np
import soxr

from narrator.audio.recordings import Samples


class Playback:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._speech: deque[tuple[Samples, str]] = deque()
        self._resamplers: dict[tuple[int, int], Any] = {}
        self._chime = np.zeros(0, np.float32)

    def __bool__(self) -> bool:
        return bool(self._speech or len(self._chime))

    @property
    def speech_waiting(self) -> int:
        with self._lock:
            return sum(len(audio) for audio, _ in self._speech)

    def add_speech(self, audio: Samples, rates: tuple[int, int], caption: str) -> None:
        """Speech comes in pieces, whose joins would click if each were resampled alone."""
        if rates not in self._resamplers:
            self._resamplers[rates] = soxr.ResampleStream(*rates, 1)
        resampled = self._resamplers[rates].resample_chunk(audio.astype(np.float32))
        with self._lock:
            self._speech.append((resampled, caption))

    def set_chime(self, audio: Samples, rates: tuple[int, int]) -> None:
        resampled = soxr.resample(audio, *rates)
        with self._lock:
            self._chime = resampled

    def drop_speech(self) -> None:
        with self._lock:
            self._speech.clear()
        self._resamplers = {}

    def next(self, length: int) -> tuple[Samples, str]:
        """So many samples, silent where there is nothing, and the words among them."""
        mix, filled, caption = np.zeros(length, np.float32), 0, ""
        with self._lock:
            while self._speech and filled < length:
                audio, caption = self._speech.popleft()
                taken = audio[: length - filled]
                mix[filled : filled + len(taken)] = taken
                filled += len(taken)
                if len(taken) < len(audio):
                    self._speech.appendleft((audio[len(taken) :], caption))
            mix[: len(self._chime)] += self._chime[:length]
            self._chime = self._chime[length:]
        return mix, caption
