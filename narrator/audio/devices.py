"""A sound card's microphone and loudspeaker."""

import time
from collections.abc import Callable, Collection
from typing import Any

import numpy as np

from narrator.audio import thresholds
from narrator.audio.device_names import NOUNS, Device, Kind, find_again, find_device, portaudio
from narrator.audio.playback import Playback
from narrator.audio.recordings import Samples
from narrator.audio.seam import Block
from narrator.errors import BadInputError, NarratorError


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

    def __init__(self, wanted: str | None, channels: int = 1, name: str | None = None) -> None:
        super().__init__(wanted, channels)
        self.name = name
        """The device, as a seat names it."""

    def _exchange(self, frames: Samples, status: Any) -> None:
        lost = bool(status and status.input_overflow)
        self.on_block(Block(frames.copy(), self.rate, self, after_loss=lost))


class Loudspeaker(Stream):
    kind = "output"

    def __init__(self, wanted: str | None) -> None:
        super().__init__(wanted)
        self.missing = False
        self._playback = Playback()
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
        if not self.missing:
            self._playback.add_speech(audio, (rate, self.rate), caption)

    def chime(self, audio: Samples, rate: int) -> None:
        if not self.missing:
            self._playback.set_chime(audio, (rate, self.rate))

    def flush(self) -> None:
        """It plays whatever it has."""

    def stop(self) -> None:
        self._playback.drop_speech()

    @property
    def busy(self) -> bool:
        return bool(self._playback) and self.working

    def _exchange(self, frames: Samples, status: Any) -> None:
        mix = self._hiss.uniform(-thresholds.HISS, thresholds.HISS, len(frames)).astype(np.float32)
        caption = ""
        self._waking = max(0, self._waking - 1)
        if not self._waking:
            sound, caption = self._playback.next(len(frames))
            mix += sound
        frames[:] = np.clip(mix, -1, 1)[:, None]
        self.on_block(Block(mix[:, None], self.rate, self, caption))
