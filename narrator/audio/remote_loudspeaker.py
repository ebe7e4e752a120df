"""Loudspeakers across the network. Each plays its sound here too, in silence, to keep the time.

That says when it is busy, and tells the echo canceller what the room is about to hear.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from narrator.audio import thresholds
from narrator.audio.playback import Playback
from narrator.audio.recordings import Samples
from narrator.audio.seam import Block, to_pcm
from narrator.messages import RATE


@dataclass(frozen=True)
class Sound:
    pcm: bytes
    rate: int
    chime: bool = False


@dataclass(frozen=True)
class Stop:
    """Speech that is playing or queued is to be dropped."""


@dataclass(frozen=True)
class End:
    """A stream is complete, and the next sound begins another."""


class _Timed:
    """A thread runs from the first sound of a reply until its echo must be over."""

    def __init__(self, rate: int, lead: float) -> None:
        self.on_block: Callable[[Block], None] = lambda block: None
        self.rate = rate
        self._lead = lead
        self._playback = Playback()
        self._changed = threading.Condition()
        self._handed_over: deque[tuple[float, Samples, str]] = deque()
        """Blocks, each with the time at which it is to sound."""
        self._running = False
        self._sounds_until = 0.0

    @property
    def missing(self) -> bool:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return (bool(self._playback) or time.monotonic() < self._sounds_until) and not self.missing

    def play(self, audio: Samples, rate: int, caption: str) -> None:
        if not self.missing:
            self._playback.add_speech(audio, (rate, self.rate), caption)
            self._wake()

    def chime(self, audio: Samples, rate: int) -> None:
        if not self.missing:
            self._playback.set_chime(audio, (rate, self.rate))
            self._wake()

    def stop(self) -> None:
        self._playback.drop_speech()

    def _wake(self) -> None:
        with self._changed:
            if not self._running:
                self._running = True
                threading.Thread(target=self._keep_time, daemon=True).start()
            self._changed.notify_all()

    def _keep_time(self) -> None:
        step, handed_until, spoke = thresholds.BLOCK_SECONDS, time.monotonic(), False
        with self._changed:
            while self._playback or time.monotonic() < self._sounds_until + thresholds.ECHO_SECONDS:
                now = time.monotonic()
                while handed_until <= now + self._lead_now():
                    if self._playback:
                        self._sounds_until = handed_until + step
                    sounds = bool(self._playback)
                    mix, caption = self._playback.next(self._block_length)
                    self._hand_over(mix, sounds, handed_until - self._sounds_until)
                    self._handed_over.append((handed_until, mix, caption))
                    handed_until += step
                while self._handed_over and self._handed_over[0][0] <= now:
                    _, mix, caption = self._handed_over.popleft()
                    begins, spoke = bool(caption) and not spoke, bool(caption)
                    self.on_block(Block(mix[:, None], self.rate, self, caption, begins))
                self._changed.wait(step / 2)
            self._handed_over.clear()
            self._running = False

    @property
    def _block_length(self) -> int:
        return round(self.rate * thresholds.BLOCK_SECONDS)

    def _lead_now(self) -> float:
        """Only speech is sent far ahead, or it would have to queue behind a chime or silence."""
        speaks = self._playback.speech_waiting >= self._block_length
        return self._lead if speaks else min(self._lead, thresholds.LEAST_LEAD_SECONDS)

    def _hand_over(self, mix: Samples, sounds: bool, quiet_for: float) -> None:
        pass


class RemoteLoudspeaker(_Timed):
    """For a player that fetches whole pieces, and queues and mixes them itself, as a page does."""

    def __init__(self) -> None:
        super().__init__(RATE, lead=0)
        self.on_close: Callable[[], None] = lambda: None
        self._outbox: list[Sound | Stop] = []
        self._posted = threading.Condition()
        self._takers, self._last_taken = 0, time.monotonic()
        self._closed = False

    @property
    def missing(self) -> bool:
        idle = time.monotonic() - self._last_taken > thresholds.UNFETCHED_SECONDS
        return self._closed or (idle and not self._takers)

    def play(self, audio: Samples, rate: int, caption: str) -> None:
        self._post(Sound(to_pcm(audio), rate))
        super().play(audio, rate, caption)

    def chime(self, audio: Samples, rate: int) -> None:
        self._post(Sound(to_pcm(audio), rate, chime=True))
        super().chime(audio, rate)

    def stop(self) -> None:
        super().stop()
        with self._posted:
            self._outbox = [each for each in self._outbox if isinstance(each, Sound) and each.chime]
            self._post(Stop())

    def take(self, timeout: float) -> list[Sound | Stop]:
        """All that there is to do, after waiting so long for the first."""
        with self._posted:
            if self.missing:
                self._outbox = []
            self._takers += 1
            self._posted.wait_for(lambda: self._outbox or self._closed, timeout)
            self._takers, self._last_taken = self._takers - 1, time.monotonic()
            taken, self._outbox = self._outbox, []
        return taken

    def close(self) -> None:
        with self._posted:
            was_closed, self._closed, self._outbox = self._closed, True, []
            self._posted.notify_all()
        self._playback.drop_speech()
        if not was_closed:
            self.on_close()

    def _post(self, item: Sound | Stop) -> None:
        with self._posted:
            if not self.missing:
                self._outbox.append(item)
                self._posted.notify_all()


class StreamedLoudspeaker(_Timed):
    """For a device that plays one unbroken stream for each reply.

    It is sent no more than `lead` seconds ahead, which is how long a hush takes on a device that
    cannot be stopped.
    """

    def __init__(self, rate: int, lead: float, can_stop: bool) -> None:
        super().__init__(rate, lead)
        self._can_stop = can_stop
        self._send: Callable[[Sound | Stop | End], object] | None = None
        self._streaming = False

    @property
    def missing(self) -> bool:
        return self._send is None

    def send_to(self, send: Callable[[Sound | Stop | End], object] | None) -> None:
        """`send` must not wait. None is for while the device is away."""
        with self._changed:
            self._send, self._streaming = send, False
            self._playback.drop_speech()

    def _hand_over(self, mix: Samples, sounds: bool, quiet_for: float) -> None:
        if not self._send or not (sounds or self._streaming):
            return
        self._streaming = quiet_for < thresholds.STREAM_LINGERS_SECONDS
        self._send(Sound(to_pcm(mix), self.rate) if self._streaming else End())
