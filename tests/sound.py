"""Synthetic players, and the real pipeline in this process."""

import os

import numpy as np
import pytest

from benchmarks import playing
from benchmarks.acoustics import peak, silence, speak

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


def outcomes(records):
    return [record["outcome"] for record in records if record["outcome"] != "ignored"]
