"""Synthetic players, and the real pipeline in this process."""

import os
from copy import copy
from dataclasses import replace

import numpy as np
import pytest

from narrator.audio.segmentation import Segmenter
from narrator.listening.listener import Listener
from narrator.messages import Clip
from narrator.session.context import context_of
from narrator.session.responding import respond
from tests.support import playing
from tests.support.acoustics import peak, silence, speak
from tests.support.plain_words import PlainWords

WOMAN, OTHER_WOMAN, MAN = "en_US-kristin-medium", "en_US-ljspeech-medium", "flite:rms"
MOVE = "Miss Ashworth gives in to her Fault and blames Miss Thornton."
ENGLISH_VOSK = os.environ.get("NARRATOR_VOSK_MODEL")
each_engine = pytest.mark.parametrize("engine", ["whisper", "vosk"])


def voiced(text, voice=MAN):
    """Flite is the usual player, because Piper never says a thing the same way twice."""
    audio = peak(speak(text, voice))
    loud = np.flatnonzero(np.abs(audio) > 0.01)
    return audio[loud[0] : loud[-1]]


def joined(*parts):
    """Numbers are seconds of silence."""
    sounds = {str: voiced, int: silence, float: silence, np.ndarray: np.asarray}
    return np.concatenate([sounds[type(part)](part) for part in parts])


def hearing(engine="whisper"):
    if engine == "vosk" and not ENGLISH_VOSK:
        ears = copy(playing.hearing())
        ears.recogniser = PlainWords(ears.recogniser)
        return ears
    return playing.hearing(engine, ENGLISH_VOSK if engine == "vosk" else None)


def hear(table, *recordings, engine="whisper", **options):
    return playing.hear(table.session, *recordings, ears=hearing(engine), **options)


class InStep:
    """A game that answers on the listener's thread, for tests that feed one item at a time."""

    def __init__(self, table):
        self.session, self.records, self.utterances = table.session, [], []
        self.prints, self._segmenter = hearing().attend(table.session), Segmenter()
        self.listener = Listener(hearing().recogniser, self, self.prints)

    @property
    def context(self):
        return context_of(self.session)

    def submit(self, utterance):
        if reply := respond(self.session, utterance):
            self.records.append(reply.to_json())
            self.utterances.append(utterance)
        return bool(reply)

    def hear(self, audio):
        for item in self._segmenter.feed(audio):
            self.listener.take(item)

    def hear_until_a_record(self, audio):
        """The samples that it took."""
        for start in range(0, len(audio), 160):
            self.hear(audio[start : start + 160])
            if self.records:
                break
        return start


def over_the_narrator(table, own_words):
    """A function from the next stretch of sound to the commands heard in it."""
    segmenter, game = Segmenter(), InStep(table)

    def commands_in(audio):
        game.records.clear()
        for item in segmenter.feed(audio):
            game.listener.take(
                replace(item, own_words=(own_words,)) if isinstance(item, Clip) else item
            )
        return [record["command"] for record in game.records]

    return commands_in


def outcomes(records):
    return [record["outcome"] for record in records if record["outcome"] != "ignored"]
