"""Voices that have no name yet, told apart so that the table's talk can come to name them.

Their sound is held only in memory, and only until there is enough for a print.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from narrator.speakers import thresholds
from narrator.speakers.background import Background


@dataclass(frozen=True)
class _Stranger:
    total: Any
    """The sum of her turns' statistics, each weighted by its length."""
    heard: int
    sounds: tuple[Any, ...]


class Strangers:
    def __init__(self, background: Background) -> None:
        self._background = background
        self._known: dict[str, _Stranger] = {}

    def label(self, statistics: Any, audio: Any) -> str:
        """The same for each turn of one voice, and empty if that is unclear."""
        known, direction = self._known, self._background.direction
        voice = direction(statistics)
        likenesses = [(direction(s.total / s.heard) @ voice, label) for label, s in known.items()]
        (best, label), (second, _), *_ = sorted([*likenesses, (-1, ""), (-1, "")], reverse=True)
        if best < thresholds.SAME_STRANGER:
            if len(audio) < thresholds.SHORTEST_MOVE or len(known) >= thresholds.MOST_STRANGERS:
                return ""
            label = f"Voice {len(known) + 1}"
        elif best - second < thresholds.LEARNT_LEAD:
            return ""
        old = known.get(label, _Stranger(0, 0, ()))
        sounds = (*old.sounds, audio) if old.heard < thresholds.LONGEST_SAMPLE else old.sounds
        new = _Stranger(old.total + statistics * len(audio), old.heard + len(audio), sounds)
        self._known = known | {label: new}
        return label

    def sound_of(self, label: str) -> Any:
        return np.concatenate(self._known[label].sounds) if label in self._known else None
