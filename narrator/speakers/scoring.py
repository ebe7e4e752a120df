"""How like a print a stranger's clip could be: the bar that a speaker must clear.

The weights were fitted by logistic regression, on the benchmark's tuning readers, calm and acted,
and on meetings, at tables of two to seven.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from narrator.messages import RATE
from narrator.speakers import thresholds
from narrator.speakers.background import Background
from narrator.speakers.samples import Sample


@dataclass(frozen=True)
class Print:
    voice: Any
    """Mean statistics of the introduction, as heard, through made-up rooms, and acted."""
    stand_ins: Any
    """The same, a row for each other speed: strangers with this room and microphone."""
    heard: int
    decibels: float
    """The samples' dynamic range."""
    moves: tuple[tuple[int, Any], ...] = ()
    """The checksum and statistics of each move that she has lately made."""

    @property
    def learnt(self) -> float:
        """The share of the print that comes from moves."""
        return len(self.moves) / (len(self.moves) + thresholds.INTRODUCTION_IN_MOVES)


def _moods(known: Print, background: Background) -> Any:
    """Rows of directions: the print's own, then that leaning towards each move."""
    usual = background.direction(known.voice)
    if not known.moves:
        return usual[None]
    moves = np.array([statistics for _, statistics in known.moves])
    usual += known.learnt * (background.direction(moves.mean(axis=0)) - usual)
    leanings = usual / np.linalg.norm(usual) + thresholds.MOOD * background.direction(moves)
    moods = np.vstack([usual, leanings])
    return moods / np.linalg.norm(moods, axis=1, keepdims=True)


class Bar:
    def __init__(self, prints: list[Print], background: Background) -> None:
        self._moods = [_moods(each, background) for each in prints]
        stand_ins = background.direction(np.vstack([each.stand_ins for each in prints]))
        self._stand_in = stand_ins.mean(axis=0)
        learnt = np.array([each.learnt for each in prints])
        limits = thresholds.NOISY_DECIBELS, thresholds.QUIET_DECIBELS
        self._clarities = np.interp([each.decibels for each in prints], limits, (0, 1))
        self._heights = (
            thresholds.BASE
            + thresholds.COMMON_PRINT * background.commonness(np.array([m[0] for m in self._moods]))
            + thresholds.SMALL_TABLE * max(0, np.log(5 / len(prints)))
            + thresholds.LEARNT_PRINT * learnt
        )

    def margins(self, sample: Sample) -> Any:
        """By how much it clears the bar, for each print."""
        voice = sample.direction
        likenesses = np.array([(moods @ voice).max() for moods in self._moods])
        to_the_others = (likenesses.sum() - likenesses + thresholds.USUAL_LIKENESS / 2) / (
            len(likenesses) - 0.5
        )
        return likenesses - (
            self._heights
            + thresholds.COMMON_CLIP * sample.commonness
            + thresholds.SAME_ROOM * self._stand_in @ voice
            + thresholds.LIKE_THE_OTHERS * to_the_others
            + thresholds.BOTH_QUIET * (sample.clarity * self._clarities) ** 2
            + thresholds.LONG_CLIP * np.log(np.clip(sample.length / RATE, 1.5, 5) / 3)
        )
