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

    def __init__(self) -> None:
        self.on_block: Callable[[Block], None] = lambda block: None
        self.rate = RATE
        self._playback = Playback()
        self._changed = threading.Condition()
        self._handed_over: deque[Block] = deque()
        """Each with the time at which it is to sound."""
        self._running = False
        self._handed_until = self._sounds_until = self._rests_until = 0.0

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

    def flush(self) -> None:
        """Only a stream has an end."""

    def stop(self) -> None:
        self._playback.drop_speech()

    def _wake(self) -> None:
        with self._changed:
            if not self._running:
                self._running = True
                threading.Thread(target=self._keep_time, daemon=True).start()
            self._changed.notify_all()

    def _keep_time(self) -> None:
        with self._changed:
            now = self._handed_until = time.monotonic()
            while self._playback or now < self._sounds_until + thresholds.ECHO_SECONDS:
                while self._handed_until <= now + self._lead_now():
                    self._next_block()
                while self._handed_over and self._handed_over[0].at <= now:
                    self.on_block(self._handed_over.popleft())
                self._changed.wait(thresholds.BLOCK_SECONDS / 2)
                now = time.monotonic()
            self._handed_over.clear()
            self._running = False

    def _next_block(self) -> None:
        at = self._handed_until
        playback = self._playback if at >= self._rests_until else Playback()
        sounds = bool(playback)
        self._handed_until += thresholds.BLOCK_SECONDS
        if sounds:
            self._sounds_until = self._handed_until
        mix, caption = playback.next(self._block_length)
        afresh = self._hand_over(mix, sounds, caption)
        self._handed_over.append(Block(mix[:, None], self.rate, self, caption, afresh, at=at))

    @property
    def _block_length(self) -> int:
        return round(self.rate * thresholds.BLOCK_SECONDS)

    def _lead_now(self) -> float:
        return 0

    def _hand_over(self, mix: Samples, sounds: bool, caption: str) -> bool:
        """Says whether the device begins afresh with this block, after a delay of its own."""
        raise NotImplementedError


class RemoteLoudspeaker(_Timed):
    """For a player that fetches whole pieces, and queues and mixes them itself, as a page does."""

    def __init__(self) -> None:
        super().__init__()
        self._last = False, False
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

    def _hand_over(self, mix: Samples, sounds: bool, caption: str) -> bool:
        before, self._last = self._last, (sounds, bool(caption))
        return self._last > before

    def _post(self, item: Sound | Stop) -> None:
        with self._posted:
            if not self.missing:
                self._outbox.append(item)
                self._posted.notify_all()


class StreamedLoudspeaker(_Timed):
    """For a device that plays one unbroken stream for each reply."""

    def __init__(self) -> None:
        super().__init__()
        self._send: Callable[[Sound | Stop | End], object] | None = None
        self._lead = 0.0
        self._can_stop = self._streaming = self._flushed = False

    @property
    def missing(self) -> bool:
        return self._send is None

    def connect(
        self,
        send: Callable[[Sound | Stop | End], object],
        rate: int,
        lead: float,
        can_stop: bool = False,
    ) -> None:
        """`send` must not wait. It is given speech up to `lead` seconds before that is due."""
        with self._changed:
            self._send, self.rate, self._lead, self._can_stop = send, rate, lead, can_stop

    def play(self, audio: Samples, rate: int, caption: str) -> None:
        self._flushed = False
        super().play(audio, rate, caption)

    def chime(self, audio: Samples, rate: int) -> None:
        self._flushed = False
        super().chime(audio, rate)

    def flush(self) -> None:
        with self._changed:
            self._flushed = True
            self._end_if_complete()
            self._changed.notify_all()

    def disconnect(self) -> None:
        with self._changed:
            self._send = None
            self._abandon_stream()

    def stop(self) -> None:
        with self._changed:
            super().stop()
            if self._send and self._can_stop and self.busy:
                self._send(Stop())
                self._abandon_stream()

    def _abandon_stream(self) -> None:
        self._playback, self._streaming = Playback(), False
        self._handed_over.clear()
        self._handed_until = self._rests_until = time.monotonic()
        self._sounds_until = min(self._sounds_until, self._handed_until)

    def _lead_now(self) -> float:
        """A chime or silence is not sent far ahead, since speech would queue behind it."""
        if not self._streaming:
            return 0
        speaks = self._playback.speech_waiting >= self._block_length
        ahead = speaks or (self._flushed and self._playback)
        return self._lead if ahead else thresholds.LEAST_LEAD_SECONDS

    def _hand_over(self, mix: Samples, sounds: bool, caption: str) -> bool:
        if not self._send or not (sounds or self._streaming):
            return False
        afresh, self._streaming = not self._streaming, True
        self._send(Sound(to_pcm(mix), self.rate))
        self._end_if_complete()
        return afresh

    def _end_if_complete(self) -> None:
        dry = self._handed_until - self._sounds_until > thresholds.STREAM_LINGERS_SECONDS
        if self._send and self._streaming and not self._playback and (self._flushed or dry):
            self._send(End())
            self._streaming = False
            # One that can be stopped drops a stream for the next, so it must have time to finish.
            self._rests_until = self._sounds_until + thresholds.FINISHING_SECONDS * self._can_stop
