"""Wires the microphone and the loudspeaker to the loop."""

import sys
import threading
from argparse import Namespace
from contextlib import nullcontext

from narrator.app.hearing import Hearing, check_seats, chosen_seats
from narrator.app.speaking import connect_voice
from narrator.audio.capture import Capture
from narrator.audio.reopening import keep_open, open_microphones
from narrator.listening.listener import Listener
from narrator.messages import Notice
from narrator.session.loop import Loop

_TURN_SECONDS = 0.001
"""A thread that handles sound waits for its turn after every array, and Python's own is 5 ms."""


class Live:
    def __init__(self, options: Namespace, loop: Loop) -> None:
        sys.setswitchinterval(_TURN_SECONDS)
        self._loop = loop
        seats = chosen_seats(options)
        check_seats(seats, loop.session)
        # Before the models, so that a missing one is reported at once.
        self._microphones = open_microphones(options.input_device, seats)
        self.hearing = Hearing(options)
        self.listener = Listener(self.hearing.recogniser, loop, self.hearing.no_voices())
        self._capture = Capture(seats)
        self._stop = threading.Event()
        self._announcer, self._loudspeaker = connect_voice(options, loop, aloud=True, live=True)
        if announcer := self._announcer:
            announcer.quiet_for = self._capture.quiet_for
            loop.is_waiting_to_speak = lambda: announcer.is_waiting
        self.sources = [self._capture_forever, self._listen_forever, self._watch_devices]

    def __enter__(self) -> "Live":
        return self

    def __exit__(self, *error: object) -> None:
        self._stop.set()

    def finish(self) -> None:
        if self._announcer:
            self._announcer.finish()

    def toggle_mute(self) -> None:
        self._capture.muted = not self._capture.muted
        self._loop.submit(Notice("muted" if self._capture.muted else "unmuted"))

    def _capture_forever(self) -> None:
        for stream in filter(None, (*self._microphones, self._loudspeaker)):
            stream.on_block = self._capture.offer
        self._capture.run()

    def _watch_devices(self) -> None:
        def report(change: str) -> None:
            self._capture.interrupt()
            # Not through the backlog: this must be said even if the decoder is stuck.
            self._loop.submit(Notice(f"device.{change}"))

        speaking = self._capture.someone_is_speaking
        keep_open(self._microphones, self._loudspeaker, report, self._stop, speaking)

    def _listen_forever(self) -> None:
        urgently = self._announcer.standing_back if self._announcer else nullcontext
        self.listener.follow(self._capture.backlog, urgently)
