"""Live play's threads, with no sound card, in a room whose clock skips the waiting.

Time passes at its true rate while a clip is being recognised or a reply is being rendered, so
delays and dropped work are as they would be live.
"""

import threading
import time

import numpy as np
import soxr

from narrator.audio.capture import Capture
from narrator.audio.devices import Loudspeaker
from narrator.audio.seam import Block
from narrator.listening.listener import Listener
from narrator.messages import RATE
from narrator.session.loop import Loop
from narrator.speech.announcer import Announcer
from narrator.speech.piper_voice import Voice
from narrator.views.spoken import SpokenView
from tests.support.playing import hearing

BLOCK = RATE // 50
_AUDIBLE = 0.02


class Echo:
    """The way from the loudspeaker to the microphone: a delay, another clock, and a room."""

    def __init__(self, response, delay, drift):
        self._clock = soxr.ResampleStream(RATE, RATE * (1 + drift), 1)
        self._coming = np.zeros(int(delay * RATE), np.float32)
        self._ringing = np.zeros(RATE)
        self._response = np.fft.rfft(response[: RATE - BLOCK], RATE)

    def __call__(self, played):
        self._coming = np.concatenate([self._coming, self._clock.resample_chunk(played)])
        block, self._coming = self._coming[:BLOCK], self._coming[BLOCK:]
        sound = self._ringing + np.fft.irfft(np.fft.rfft(block, RATE) * self._response)
        self._ringing = np.pad(sound[BLOCK:], (0, BLOCK))
        return sound[:BLOCK].astype(np.float32)


class _Loudspeaker(Loudspeaker):
    working = True

    def next_block(self):
        self._exchange(frames := np.zeros((BLOCK, 1), np.float32), None)
        return frames[:, 0]


class Feed:
    """A source that a test speaks into."""

    working = True

    def give(self, audio):
        self.on_block(Block(audio[:, None], RATE, self))


class _Capture(Capture):
    def __init__(self):
        super().__init__()
        self.heard = threading.Semaphore(0)

    def process(self, block):
        super().process(block)
        if isinstance(block.source, Feed):
            self.heard.release()


class _Listener(Listener):
    busy = False

    def _deal_with(self, *item):
        self.busy = True
        try:
            super()._deal_with(*item)
        finally:
            self.busy = False


class QuickRoom:
    """Times are in the room's own seconds."""

    def __init__(self, session, voice, echo=None):
        self.now, self.records, self.echo = 0.0, [], echo
        self._capture, self._loudspeaker = _Capture(), _Loudspeaker(None)
        self._loudspeaker.rate, self._loudspeaker.on_block = RATE, self._capture.offer
        self._capture.echoes, self._microphone = self._loudspeaker, Feed()
        self._capture.add(self._microphone)
        self.announcer = Announcer(Voice(voice), [self._loudspeaker], aloud=True)
        self.announcer.quiet_for = self._capture.quiet_for
        spoken = SpokenView(voice, session.settings, self.announcer, live=True)
        self.loop = Loop(session, [lambda reply, _: self.records.append(reply.to_json()), spoken])
        self.loop.is_waiting_to_speak = lambda: self.announcer.is_waiting
        self._listener = _Listener(hearing().recogniser, self.loop, hearing().attend(session))

    def play(self, script):
        """Runs the game until `script`, which calls `hear`, has returned."""
        self.loop.start(self._capture.run)
        self.loop.start(
            lambda: self._listener.follow(self._capture.backlog, self.announcer.standing_back)
        )
        self.loop.start(script, ends_play=True)
        self.loop.run()
        self.announcer.hush()
        self.echo = None  # soxr complains of a stream that outlives the reader

    def hear(self, audio):
        """Returns the seconds, from the start of this sound, at which the loudspeaker sounded."""
        began, sounded = self.now, []
        for block in np.pad(audio, (0, -len(audio) % BLOCK)).reshape(-1, BLOCK):
            deadline = time.monotonic() + BLOCK / RATE
            played = self._loudspeaker.next_block()
            if np.abs(played).max() > _AUDIBLE:
                sounded.append(self.now - began)
            captured = block + self.echo(played) if self.echo else block
            self._microphone.give(captured)
            self._capture.heard.acquire()
            while self._at_work and time.monotonic() < deadline:
                time.sleep(0.002)
            self.now += BLOCK / RATE
        return sounded

    @property
    def _at_work(self):
        return self.announcer.rendering or self._listener.busy or len(self._capture.backlog)
