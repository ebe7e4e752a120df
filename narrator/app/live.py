"""Wires the microphones and the loudspeakers to the loop."""

import logging
import sys
import threading
from argparse import Namespace
from collections.abc import Sequence
from contextlib import ExitStack, nullcontext
from functools import partial

from narrator.app.hearing import Hearing, check_seats, chosen_seats
from narrator.app.smart_speakers import open_speakers, pass_on_news
from narrator.app.speaking import connect_outputs, connect_voice
from narrator.audio.capture import Capture
from narrator.audio.device_names import NONE
from narrator.audio.devices import Microphone
from narrator.audio.reopening import keep_open, open_microphones
from narrator.audio.seats import TABLE, Seat
from narrator.errors import BadInputError, NarratorError
from narrator.listening.listener import Listener
from narrator.messages import Notice
from narrator.session.loop import Loop
from narrator.speech.room import Room

_log = logging.getLogger(__name__)
_TURN_SECONDS = 0.001
"""A thread that handles sound waits for its turn after every array, and Python's own is 5 ms."""


def _card_microphones(options: Namespace, seats: Sequence[Seat]) -> list[Microphone]:
    """A smart speaker takes their place, unless they are named. So may a phone, on the page."""
    named = bool(options.input_device or seats)
    if options.input_device == NONE:
        if seats or not (options.speaker or options.page is not None):
            raise BadInputError(
                "With --input-device none, give --speaker or --share, and leave out --seat."
            )
        return []
    if options.speaker and not named:
        return []
    try:
        return open_microphones(options.input_device, seats)
    except NarratorError as error:
        if named or options.page is None:
            raise
        _log.warning("%s Play goes on, and listens only through the page.", error)
        return []


class Live:
    def __init__(self, options: Namespace, loop: Loop, closing: ExitStack) -> None:
        sys.setswitchinterval(_TURN_SECONDS)
        self._loop = loop
        self._seats = chosen_seats(options)
        check_seats(self._seats, loop.session)
        # Before the models, so that a missing one is reported at once.
        self._microphones = _card_microphones(options, self._seats)
        self._speakers = open_speakers(options, closing)
        self.hearing = Hearing(options)
        self.listener = Listener(self.hearing.recogniser, loop, self.hearing.no_voices())
        self._capture = Capture()
        self._stop = threading.Event()
        closing.callback(self._stop.set)
        self.room = Room(self._capture)
        self.hearing.remote_seats = lambda: self.room.seats
        outputs = self.room.outputs
        self._loudspeaker = connect_outputs(options, self._speakers, outputs)
        aloud = outputs if outputs.all or options.page is not None else None
        self._announcer = self.room.announcer = connect_voice(options, loop, aloud, live=True)
        if announcer := self._announcer:
            announcer.quiet_for = self._capture.quiet_for
            loop.is_waiting_to_speak = lambda: announcer.is_waiting
        self.sources = [self._capture_forever, self._listen_forever, self._watch_devices]
        self.sources += (partial(pass_on_news, speaker, loop) for speaker in self._speakers)

    def finish(self) -> None:
        if self._announcer:
            self._announcer.finish()

    def toggle_mute(self) -> None:
        self._capture.muted = not self._capture.muted
        self._loop.submit(Notice("muted" if self._capture.muted else "unmuted"))

    def _capture_forever(self) -> None:
        for microphone in self._microphones:
            seats = [seat for seat in self._seats if seat.device == microphone.name]
            self._capture.add(microphone, seats or [TABLE])
        for speaker in self._speakers:
            self._capture.add(speaker.microphone)
            speaker.loudspeaker.on_block = self._capture.offer
        if self._loudspeaker:
            self._loudspeaker.on_block = self._capture.offer
        self._capture.run()

    def _watch_devices(self) -> None:
        def report(change: str) -> None:
            # Not through the backlog: this must be said even if the decoder is stuck.
            self._loop.submit(Notice(f"device.{change}"))

        speaking = self._capture.someone_is_speaking
        keep_open(self._microphones, self._loudspeaker, report, self._stop, speaking)

    def _listen_forever(self) -> None:
        urgently = self._announcer.standing_back if self._announcer else nullcontext
        self.listener.follow(self._capture.backlog, urgently)
