"""Plays recordings to a game in this process, through the live pipeline."""

from argparse import Namespace
from contextlib import closing, contextmanager
from functools import cache

from narrator.cli.listening import Listener
from narrator.session.loop import Loop
from narrator.session.opening import new_game
from narrator.session.table_file import read_table
from narrator.settings import Settings


@cache
def listener(engine="whisper", model=None):
    return Listener(Namespace(engine=engine, model=model))


@contextmanager
def open_game(path):
    session = new_game(read_table(path), "benchmark", Settings(), seed=1)
    with closing(session.journal):
        yield session


def hear(session, *recordings, ears=None, block=4000, view=lambda reply, session: None):
    """The JSON records. A recording is an array, or an iterator of blocks."""
    records, ears = [], ears or listener()
    loop = Loop(session, [lambda reply, session: records.append(reply.to_json()), view])
    if not session.voices:
        ears.attend(session)

    def blocks(audio):
        return (
            (audio[n : n + block] for n in range(0, len(audio), block))
            if hasattr(audio, "shape")
            else audio
        )

    loop.start(lambda: ears.play_back(map(blocks, recordings), loop), ends_play=True)
    loop.run()
    return records
