"""Synthetic players, and the real pipeline in this process."""

import os
from dataclasses import replace

import numpy as np
import pytest

from benchmarks import playing
from benchmarks.acoustics import peak, silence, speak
from narrator.audio.utterances import Segmenter
from narrator.messages import Clip
from narrator.session.ear import Ear
from narrator.session.loop import Loop

WOMAN, OTHER_WOMAN, MAN = "en_US-kristin-medium", "en_US-ljspeech-medium", "flite:rms"
MOVE = "Miss Ashworth gives in to her Fault and blames Miss Thornton."
ENGLISH_VOSK = os.environ.get("NARRATOR_VOSK_MODEL")
each_engine = pytest.mark.parametrize("engine", ["whisper", *["vosk"] * bool(ENGLISH_VOSK)])


def voiced(text, voice=MAN):
    """Flite is the usual player, because Piper never says a thing the same way twice."""
    audio = peak(speak(text, voice))
    loud = np.flatnonzero(np.abs(audio) > 0.01)
    return audio[loud[0] : loud[-1]]


def joined(*parts):
    """Numbers are seconds of silence."""
    sounds = {str: voiced, int: silence, float: silence, np.ndarray: np.asarray}
    return np.concatenate([sounds[type(part)](part) for part in parts])


def listener(engine="whisper"):
    return playing.listener(engine, ENGLISH_VOSK if engine == "vosk" else None)


def hear(table, *recordings, engine="whisper", **options):
    return playing.hear(table.session, *recordings, ears=listener(engine), **options)


def over_the_narrator(table, own_words):
    """A function from the next stretch of sound to the commands heard in it."""
    segmenter, loop, ear = Segmenter(), Loop(table.session, []), Ear(table.session)

    def commands_in(audio):
        commands = []
        for item in segmenter.feed(audio):
            heard = replace(item, own_words=(own_words,)) if isinstance(item, Clip) else item
            commands += [r.to_json()["command"] for r in ear.take(listener().decode(heard, loop))]
        return commands

    return commands_in


def outcomes(records):
    return [record["outcome"] for record in records if record["outcome"] != "ignored"]
