"""A microphone across the network, whose blocks come late, twice, out of order or never."""

import threading
import time
from collections.abc import Callable
from math import inf
from typing import Literal

import numpy as np

from narrator import limits
from narrator.audio import thresholds
from narrator.audio.seam import Block
from narrator.errors import BadInputError
from narrator.messages import RATE


class TooMuchSound(BadInputError):
    """A block is too large, or blocks come too fast."""


def _seconds_in(pcm: bytes, rate: int, channels: int) -> float:
    lowest, highest = limits.SOUND_RATES
    if not lowest <= rate <= highest:
        raise BadInputError(f"Sound must have {lowest:,} to {highest:,} samples a second.")
    if not 1 <= channels <= limits.SOUND_CHANNELS:
        raise BadInputError(f"Sound must have 1 to {limits.SOUND_CHANNELS} channels.")
    seconds = len(pcm) / (2 * channels * rate)
    if len(pcm) > limits.SOUND_BLOCK_BYTES or seconds > 1:
        raise TooMuchSound(
            f"A block of sound may hold one second, and {limits.SOUND_BLOCK_BYTES:,} bytes."
        )
    if len(pcm) % (2 * channels):
        raise BadInputError("Sound must be whole 16-bit samples.")
    return seconds


class RemoteMicrophone:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.on_block: Callable[[Block], None] = lambda block: None
        self.on_close: Callable[[], None] = lambda: None
        self._clock = clock
        self._lock = threading.Lock()
        self._early: dict[int, Block] = {}
        """Blocks that have overtaken the one that is due."""
        self._due: int | None = None
        self._last_push = -inf
        self._allowance, self._allowed_at = float(limits.SOUND_BURST_SECONDS), clock()
        self._flowing = self._closed = False

    @property
    def working(self) -> bool:
        return self._clock() - self._last_push < thresholds.LOST_AFTER_SECONDS

    @property
    def live(self) -> bool:
        return self._flowing and self.working

    def push(
        self, number: int, pcm: bytes, rate: int = RATE, private: bool = False, channels: int = 1
    ) -> None:
        """Little-endian 16-bit samples. Each block's number is one more than the last's."""
        seconds = _seconds_in(pcm, rate, channels)
        with self._lock:
            now = self._clock()
            self._allow(seconds, now)
            if self._closed or (self._due is not None and number < self._due):
                return
            if not self.working:
                self._stop("loss")
            frames = np.frombuffer(pcm, "<i2").reshape(-1, channels) / np.float32(32768)
            self._early.setdefault(number, Block(frames, rate, self, private=private, at=now))
            self._last_push = now
            self._pass_on(now - thresholds.OVERTAKING_SECONDS)

    def rest(self) -> None:
        """It has stopped on purpose, so what was said is complete."""
        with self._lock:
            self._pass_on(inf)
            self._stop("rest")

    def interrupt(self) -> None:
        """Sound is being lost."""
        with self._lock:
            self._stop("loss")

    def close(self) -> None:
        with self._lock:
            self._stop("loss")
            was_closed, self._closed = self._closed, True
        if not was_closed:
            self.on_close()

    def _allow(self, seconds: float, now: float) -> None:
        earned = (now - self._allowed_at) * limits.SOUND_SPEED
        self._allowance = min(limits.SOUND_BURST_SECONDS, self._allowance + earned)
        self._allowed_at = now
        cost = max(seconds, thresholds.CHEAPEST_BLOCK_SECONDS)
        if cost > self._allowance:
            raise TooMuchSound("Sound is coming faster than it could be spoken.")
        self._allowance -= cost

    def _pass_on(self, waited_since: float) -> None:
        """In order. A block that has not come is given up once a later one has waited so long."""
        while self._early:
            number = min(self._early)
            if self._due is not None and number != self._due:
                if min(block.at for block in self._early.values()) > waited_since:
                    return
                self._say_stopped("loss")
            self._due, self._flowing = number + 1, True
            self.on_block(self._early.pop(number))

    def _stop(self, how: Literal["rest", "loss"]) -> None:
        self._early.clear()
        if self._flowing:
            self._say_stopped(how)
        self._flowing = False

    def _say_stopped(self, how: Literal["rest", "loss"]) -> None:
        self.on_block(Block(np.zeros((0, 1), np.float32), RATE, self, then=how, at=self._clock()))
