"""The microphone and the loudspeaker."""

import threading
import time
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

import numpy as np
import soxr

from narrator.audio import thresholds
from narrator.audio.device_names import NOUNS, Device, Kind, find_again, find_device, portaudio
from narrator.audio.recordings import Samples
from narrator.errors import BadInputError, NarratorError


@dataclass(frozen=True)
class Block:
    """Sound that was just captured or played, at its device's own rate."""

    frames: Samples
    rate: int
    kind: Kind
    caption: str = ""
    after_loss: bool = False
    source: str | None = None
    """The device, as a seat names it."""


class Stream:
    kind: Kind

    def __init__(self, wanted: str | None, channels: int = 1) -> None:
        self.on_block: Callable[[Block], None] = lambda block: None
        self.device: Device | None = None
        self.rate = 0
        self._wanted, self._least_channels = wanted, channels
        self._first: Device | None = None
        self._stream: Any = None
        self._last_call = 0.0

    def _find(self, taken: Collection[str]) -> Device:
        if not self._first or not self.device:
            return find_device(self._wanted, self.kind)
        if same := find_again(self.device if self._wanted else self._first, self.kind, taken):
            return same
        if self._wanted or self._least_channels > 1:
            raise NarratorError(f"'{self.device['name']}' is not plugged in.")
        return find_device(None, self.kind)

    def open(self, taken: Collection[str] = ()) -> None:
        library, noun = portaudio(), NOUNS[self.kind]
        try:
            device = self.device = self._find(taken)
            self._first, self.rate = self._first or device, int(device["default_samplerate"])
            most = device[f"max_{self.kind}_channels"]
            if most < self._least_channels:
                raise BadInputError(
                    f"'{device['name']}' has no channel {self._least_channels}, only {most}."
                )
            # Sound servers claim 32 channels or more, and have two.
            usual = most if most <= 8 and self.kind == "input" else min(2, most)
            make = library.InputStream if self.kind == "input" else library.OutputStream
            self._stream = make(
                device=device["index"],
                samplerate=self.rate,
                channels=max(usual, self._least_channels),
                dtype="float32",
                blocksize=int(self.rate * thresholds.BLOCK_SECONDS),
                latency=3 * thresholds.BLOCK_SECONDS,
                callback=self._called,
            )
            self._last_call = time.monotonic()
            self._stream.start()
        except library.PortAudioError as error:
            self.close()
            named = f" '{self.device['name']}'" if self.device else ""
            raise NarratorError(f"Cannot open the {noun}{named}: {error}.") from error

    def _called(self, frames: Samples, count: int, when: Any, status: Any) -> None:
        self._last_call = time.monotonic()
        self._exchange(frames, status)

    def _exchange(self, frames: Samples, status: Any) -> None:
        raise NotImplementedError

    @property
    def working(self) -> bool:
        return (
            self._stream is not None
            and time.monotonic() - self._last_call < thresholds.LOST_AFTER_SECONDS
        )

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            stream.close(ignore_errors=True)


class Microphone(Stream):
    kind = "input"

    def __init__(self, wanted: str | None, channels: int = 1, source: str | None = None) -> None:
        super().__init__(wanted, channels)
        self.source = source

    def _exchange(self, frames: Samples, status: Any) -> None:
        lost = bool(status and status.input_overflow)
        self.on_block(Block(frames.copy(), self.rate, "input", "", lost, self.source))


class Loudspeaker(Stream):
    kind = "output"

    def __init__(self, wanted: str | None) -> None:
        super().__init__(wanted)
        self.missing = False
        """It could not be opened. What is played meanwhile is dropped, since it would be stale."""
        self._lock = threading.Lock()
        self._speech: deque[tuple[Samples, str]] = deque()
        self._resamplers: dict[tuple[int, int], Any] = {}
        self._chime = np.zeros(0, np.float32)
        self._hiss = np.random.default_rng(0)
        self._waking = 0

    def open(self, taken: Collection[str] = ()) -> None:
        self._waking = round(thresholds.WAKING_SECONDS / thresholds.BLOCK_SECONDS)
        try:
            super().open(taken)
        except NarratorError:
            self.missing = True
            self.stop()
            raise
        self.missing = False

    def play(self, audio: Samples, rate: int, caption: str) -> None:
        """Speech comes in pieces, whose joins would click if each were resampled alone."""
        if self.missing:
            return
        rates = rate, self.rate
        if rates not in self._resamplers:
            self._resamplers[rates] = soxr.ResampleStream(*rates, 1)
        resampled = self._resamplers[rates].resample_chunk(audio.astype(np.float32))
        with self._lock:
            self._speech.append((resampled, caption))

    def chime(self, audio: Samples, rate: int) -> None:
        """Sounds at once, over any speech."""
        if self.missing:
            return
        resampled = soxr.resample(audio, rate, self.rate)
        with self._lock:
            self._chime = resampled

    def stop(self) -> None:
        with self._lock:
            self._speech.clear()
        self._resamplers = {}

    @property
    def busy(self) -> bool:
        return bool(self._speech or len(self._chime)) and self.working

    def _exchange(self, frames: Samples, status: Any) -> None:
        mix = self._hiss.uniform(-thresholds.HISS, thresholds.HISS, len(frames)).astype(np.float32)
        filled, caption = 0, ""
        self._waking = max(0, self._waking - 1)
        with self._lock:
            while self._speech and filled < len(mix) and not self._waking:
                audio, caption = self._speech.popleft()
                taken = audio[: len(mix) - filled]
                mix[filled : filled + len(taken)] += taken
                filled += len(taken)
                if len(taken) < len(audio):
                    self._speech.appendleft((audio[len(taken) :], caption))
            if not self._waking:
                mix[: len(self._chime)] += self._chime[: len(mix)]
                self._chime = self._chime[len(mix) :]
        frames[:] = np.clip(mix, -1, 1)[:, None]
        self.on_block(Block(mix[:, None], self.rate, "output", caption))
