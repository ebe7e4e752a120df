"""`narrator demo`: synthetic players speak a scene, and the real recogniser hears it."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import soxr

from narrator.app.hearing import Hearing
from narrator.app.options import chosen_settings
from narrator.app.speaking import card_loudspeaker, connect_voice
from narrator.audio.recordings import Samples
from narrator.listening.listener import Listener
from narrator.messages import RATE
from narrator.paths import ASSETS
from narrator.session.loop import Loop
from narrator.session.opening import first_entries, greet
from narrator.session.session import Session
from narrator.speech.piper_voice import Voice
from narrator.speech.speakable import speakable
from narrator.storage.saves import Journal
from narrator.storage.table_file import read_table
from narrator.views.terminal import Transcript, show_json
from narrator.yaml_file import read_yaml

_PLAYERS_VOLUME = 0.6


def demo(options: Namespace) -> None:
    script = [entry.mapping() for entry in read_yaml(ASSETS / "demo.yaml").items()]
    voices = {name: Voice(name) for name in {entry["voice"].text() for entry in script}}
    hearing = Hearing(options)
    start = first_entries(read_table(ASSETS / "tables" / "society.yaml"), options.seed or 0)
    # Its save is thrown away, so that --resume still finds the table's own game.
    with (
        TemporaryDirectory() as scratch,
        closing(Journal(Path(scratch) / "demo.sqlite", start)) as journal,
    ):
        settings = replace(chosen_settings(options), wake_word_only=False)
        loop = Loop(Session(journal, settings), [show_json if options.json else Transcript()])
        loudspeaker = None if options.speak_to else card_loudspeaker(options)
        announcer = connect_voice(options, loop, loudspeaker, live=False)

        def players() -> Iterator[list[Samples]]:
            for entry in script:
                voice, words = voices[entry["voice"].text()], entry["says"].text()
                audio = voice.render(speakable(words))
                if announcer:
                    announcer.relay(audio * _PLAYERS_VOLUME, voice.rate)
                yield [soxr.resample(audio, voice.rate, RATE)]

        loop.show(greet(loop.session, resumed=False))
        listener = Listener(hearing.recogniser, loop, hearing.no_voices())
        loop.start(lambda: listener.play_back(players()), ends_play=True)
        loop.run()
