"""The sources and views of one run. Nothing starts until all of them have opened."""

import threading
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING

from narrator.errors import BadInputError
from narrator.messages import Notice
from narrator.session.loop import Loop
from narrator.session.session import Session
from narrator.views.terminal import read_keyboard

if TYPE_CHECKING:
    from narrator.speech.room import Room


class Wiring:
    """Imports are made as they are needed, so that typed play never pays for sound."""

    def __init__(self, options: Namespace, loop: Loop, closing: ExitStack) -> None:
        self.attend: Callable[[Session], None] = lambda session: None
        self.finish: Callable[[], None] = lambda: None
        self.live = not (options.text or options.audio)
        self._options, self._loop = options, loop
        self._starts: list[Callable[[], None]] = []
        self._mute: Callable[[], None] | None = None
        self._room: Room | None = None
        if self.live:
            self._connect_devices(closing)
        if options.audio:
            self._connect_recordings()
        else:
            self._add(lambda: read_keyboard(loop, self._mute), ends_play=options.text)
        if not self.live and (options.speak or options.speak_to or options.speaker):
            self._connect_voice(closing)
        if options.page is not None:
            from narrator.app.serving import open_page

            self._add(open_page(options, loop, self._mute, closing, self._room), vital=False)

    def start(self) -> None:
        for start in self._starts:
            start()

    def _add(self, source: Callable[[], None], **how: bool) -> None:
        self._starts.append(partial(self._loop.start, source, **how))

    def _connect_devices(self, closing: ExitStack) -> None:
        from narrator.app.live import Live

        live = Live(self._options, self._loop, closing)
        self.attend = lambda session: live.listener.start_afresh(live.hearing.attend(session))
        self.finish, self._mute, self._room = live.finish, live.toggle_mute, live.room
        for source in live.sources:
            self._add(source)

    def _connect_voice(self, closing: ExitStack) -> None:
        from narrator.app.smart_speakers import open_speakers, pass_on_news
        from narrator.app.speaking import connect_outputs, connect_voice
        from narrator.audio.reopening import keep_open
        from narrator.speech.room import Outputs

        def report(change: str) -> None:
            self._loop.submit(Notice(f"device.{change}"))

        options, outputs = self._options, Outputs()
        speakers = open_speakers(options, closing)
        aloud = options.speak or speakers
        loudspeaker = connect_outputs(options, speakers, outputs) if aloud else None
        connect_voice(options, self._loop, outputs if outputs.all else None, live=False)
        for speaker in speakers:
            self._add(partial(pass_on_news, speaker, self._loop), vital=False)
        if loudspeaker:
            stop = threading.Event()
            closing.callback(stop.set)
            self._add(lambda: keep_open((), loudspeaker, report, stop), vital=False)

    def _connect_recordings(self) -> None:
        from narrator.app.hearing import Hearing, check_seats, chosen_seats
        from narrator.audio.recordings import check_recording, stream_recording
        from narrator.listening.listener import Listener

        paths, seats = self._options.audio, chosen_seats(self._options)
        if any(seat.device for seat in seats):
            raise BadInputError("With --audio, give each --seat a channel's number.")
        check_seats(seats, self._loop.session)
        names, channels = [seat.name for seat in seats], [seat.channel or 0 for seat in seats]
        for path in paths:
            check_recording(path, channels)
        hearing = Hearing(self._options)
        listener = Listener(hearing.recogniser, self._loop, hearing.no_voices())
        self.attend = lambda session: listener.start_afresh(hearing.attend(session))
        recordings = (stream_recording(path, channels) for path in paths)
        self._add(lambda: listener.play_back(recordings, names), ends_play=True)
