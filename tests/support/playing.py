"""Plays recordings to a game in this process, through the live pipeline."""

from argparse import Namespace
from contextlib import closing, contextmanager
from functools import cache

from narrator.app.hearing import Hearing
from narrator.listening.listener import Listener
from narrator.session.loop import Loop
from narrator.session.opening import new_game
from narrator.storage.settings import Settings
from narrator.storage.table_file import read_table


@cache
def hearing(engine="whisper", model=None):
    return Hearing(Namespace(engine=engine, model=model))


@contextmanager
def open_game(path):
    session = new_game(read_table(path), "benchmark", Settings(), seed=1)
    with closing(session.journal):
        yield session


def hear(session, *recordings, ears=None, block=4000, view=lambda reply, session: None):
    """The JSON records. A recording is an array, or an iterator of blocks."""
    records, ears = [], ears or hearing()
    loop = Loop(session, [lambda reply, session: records.append(reply.to_json()), view])
    listener = Listener(ears.recogniser, loop, session.ears.voices or ears.attend(session))

    def blocks(audio):
        return (
            (audio[n : n + block] for n in range(0, len(audio), block))
            if hasattr(audio, "shape")
            else audio
        )

    loop.start(lambda: listener.play_back(map(blocks, recordings)), ends_play=True)
    loop.run()
    return records
