"""Plays a table's sound to a game as live play hears it, and scores it as `overhearing` does.

Nothing tells the listener where a line begins or who speaks. A turn that holds parts of several lines
is scored as the one in which a move is being made, or else as the fullest.
"""

import time
from collections import Counter
from itertools import chain

import numpy as np

from narrator.audio.segmentation import Segmenter
from narrator.listening.listener import Listener
from narrator.listening.who_spoke import player_called
from narrator.messages import RATE, Utterance
from narrator.session.context import context_of
from narrator.session.responding import respond
from tests.support.evenings import stretches, table_of
from tests.support.overhearing import Score
from tests.support.playing import hearing, open_game

_BLOCK = RATE // 50


class Ear:
    """A game that answers on the listener's thread."""

    def __init__(self, session, recording, ears=None):
        self.session, self._recording, ears = session, recording, ears or hearing()
        self._segmenter = Segmenter()
        self.prints = ears.attend(session)
        self._listener = Listener(ears.recogniser, self, self.prints)
        self.context = context_of(session)

    def enrol(self):
        for who, audio in self._recording.introductions.items():
            key = self.session.voice_key(player_called(who, self.session.names))
            self.prints.learn(key, audio[RATE:-RATE])

    def listen(self, choose=lambda lines: lines[-1], after=lambda line, item, reply, delay: None):
        """`choose` says which of the lines in a turn it stands for. The fullest comes last.

        `delay` is the seconds from that line's end, in sound and in work.
        """
        self._choose, self._after, audio = choose, after, self._recording.audio
        blocks = (audio[start : start + _BLOCK] for start in range(0, len(audio), _BLOCK))
        items = chain.from_iterable(map(self._segmenter.feed, blocks))
        for item in chain(items, self._segmenter.finish()):
            self._began = time.process_time()
            self._listener.take(item)

    def _lines_in(self, start, end):
        starts, ends = np.array(self._recording.spans).T
        shared = np.minimum(ends, end) - np.maximum(starts, start)
        held = np.flatnonzero((shared > (ends - starts) / 2) | (shared > RATE))
        return sorted({*held.tolist(), int(shared.argmax())}, key=shared.__getitem__)

    def submit(self, item):
        line = self._choose(self._lines_in(*item.samples)) if isinstance(item, Utterance) else None
        if reply := respond(self.session, item):
            end = self._segmenter.now if line is None else self._recording.spans[line][1]
            delay = (self._segmenter.now - end) / RATE + time.process_time() - self._began
            self._after(line, item, reply.to_json(), delay)
        self.context = context_of(self.session)
        return bool(reply)


def listen_in(path, recording, log=lambda line: None, ears=None, kind=Ear):
    """The counts, and the seconds until the reply to each move that was followed."""
    parts = stretches(path)
    lines = [(number, line) for number, part in enumerate(parts) for line in part.lines]
    counts, delays, heard, reached = Counter(), [], set(), 0
    with open_game(table_of(path)) as session:
        ear, score = kind(session, recording, ears), Score(session, log)

        def reach(part):
            nonlocal reached
            while reached < part:
                score.end()
                reached += 1
                score.begin(parts[reached])

        def choose(held):
            line = max(reversed(held), key=lambda line: bool(parts[lines[line][0]].moves))
            reach(lines[line][0])
            return line

        def take(line, item, reply, delay):
            followed = score.made
            if line is not None:
                true = lines[line][1]
                log(f"  {item.speaker}: {item.text}    [{true.speaker}: {true.text}]")
                speaker = player_called(true.speaker, session.names)
                counts.update(turns=1, named=item.speaker == speaker)
                counts["misnamed"] += item.speaker not in (None, speaker)
                heard.add(line)
            score.take(reply)
            if score.made > followed:
                delays.append(delay)
                counts["followed with no reply"] += not reply["said"]

        ear.enrol()
        score.begin(parts[0])
        ear.listen(choose, take)
        reach(len(parts) - 1)
        score.end()
    counts["lines with a turn"] = len(heard)
    return counts + score.counts, delays
