"""Turns a written conversation into the sound of a table, with a synthetic voice to each person."""

from dataclasses import dataclass
from hashlib import sha256

import numpy as np
import soundfile
import soxr

from narrator.messages import RATE
from narrator.paths import cache, whole_or_absent
from tests.support.acoustics import REPORT_VOICES, TUNING_VOICES, in_a_room, speak

INTRODUCTION = (
    "I came over on the late bus, and it rained the whole way. "
    "Is there anything left to eat? I have been looking forward to this since last week."
)
_OVERLAPPING, _LONGEST_OVERLAP, _LONGEST_GAP = 0.1, 0.4, 1.0
_LOUDER_BY = 3
"""In decibels, either way, since some sit nearer."""


@dataclass(frozen=True)
class Player:
    voice: str
    speed: float = 1.0
    """Played faster or slower, a voice is another person's."""

    def says(self, text, pronunciations=()):
        """With no silence at either end, and the same every time."""
        key = sha256(repr((self.voice, text, pronunciations)).encode()).hexdigest()[:32]
        path = cache() / "players" / f"{key}.flac"
        if not path.exists():
            with whole_or_absent(path) as draft:
                sound = speak(text, self.voice, pronunciations)
                soundfile.write(draft, sound.clip(-1, 1), RATE, format="FLAC")
        audio = soxr.resample(soundfile.read(path, dtype="float32")[0], self.speed, 1)
        loud = np.flatnonzero(np.abs(audio) > 0.02 * np.abs(audio).max())
        audio = audio[loud[0] : loud[-1]]
        return audio * 0.05 / audio.std()


def cast(people, part, random):
    voices = random.permutation(REPORT_VOICES if part == "report" else TUNING_VOICES).tolist()
    players = [Player(voice, speed) for speed in (1.0, 0.88) for voice in voices]
    return dict(zip(people, players, strict=False))


@dataclass(frozen=True)
class Recording:
    audio: np.ndarray
    spans: list
    """The samples of each line."""
    introductions: dict


def voiced_talk(lines, data, part, seed, pronunciations=(), decibels=20):
    """`lines` are pairs of a speaker and her words. All are in one room, over babble."""
    random = np.random.default_rng(seed)
    players = cast(dict.fromkeys(who for who, _ in lines), part, random)
    gains = {who: 10 ** (random.uniform(-_LOUDER_BY, _LOUDER_BY) / 20) for who in players}
    sounds = [players[who].says(text, pronunciations) * gains[who] for who, text in lines]
    spans, end, last = [], 0, None
    for (who, _), sound in zip(lines, sounds, strict=True):
        overlaps = last not in (None, who) and random.random() < _OVERLAPPING
        gap = random.random() * (-_LONGEST_OVERLAP if overlaps else _LONGEST_GAP)
        start = end + int(max(gap * RATE, -len(sound) / 3))
        end, last = start + len(sound), who
        spans.append((start, end))
    dry = np.zeros(end, np.float32)
    for (start, end), sound in zip(spans, sounds, strict=True):
        dry[start:end] += sound
    room = random.integers(3)

    def heard(sound):
        return in_a_room(sound, data, decibels, random, part, margin=1, room=room)

    introductions = {who: heard(player.says(INTRODUCTION)) for who, player in players.items()}
    return Recording(heard(dry), [(a + RATE, b + RATE) for a, b in spans], introductions)
