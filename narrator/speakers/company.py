"""The voices that have been heard this evening, and the chance that some speech is each one's.

A print was made on another day, or from one calm sentence. Each turn that is surely hers adds what
she sounds like here and now. A visitor gets a voice of her own, so that she is not taken for the
nearest player. None of this is saved.
"""

import threading
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import count
from operator import add
from typing import Any

import numpy as np

from narrator.speakers import thresholds
from narrator.speakers.contrast import Contrast, Whitener
from narrator.speakers.grouping import grouped
from narrator.speakers.samples import Sample

ANOTHER = ""
"""Stands for a voice that is none of those known."""


def clearly(chances: Mapping[str, float], above: float = thresholds.NAMED_ABOVE) -> str:
    return next((who for who, chance in chances.items() if chance > above), ANOTHER)


@dataclass(frozen=True)
class _Unplaced:
    """A turn that no print accounts for. Its sound is held in memory, in case it is to make one."""

    sample: Sample
    sound: Any
    label: str = ""


@dataclass(frozen=True)
class _Voices:
    samples: Mapping[str, Sample]
    whitener: Any

    @cached_property
    def contrast(self) -> Contrast | None:
        enough = len(self.samples) > 1 and self.whitener is not None
        return Contrast(self.whitener, list(self.samples.values())) if enough else None


class Company:
    def __init__(self, margins: Callable[[Sample], Mapping[str, float]]) -> None:
        self._margins = margins
        self._printed: dict[str, Sample] = {}
        self._unplaced: list[_Unplaced] = []
        self._whitener = Whitener()
        self._new_labels = (f"Voice {number}" for number in count(1))
        self._changing = threading.RLock()
        """The game's thread names and forgets voices while the listening thread learns them."""
        self._gather()

    def _gather(self) -> None:
        by_label: dict[str, list[Sample]] = {}
        for turn in self._unplaced:
            by_label.setdefault(turn.label, []).append(turn.sample)
        unprinted = {label: reduce(add, samples) for label, samples in by_label.items()}
        self._voices = _Voices(unprinted | self._printed, self._whitener.matrix)

    @property
    def contrast(self) -> Contrast | None:
        return self._voices.contrast

    def distance(self, one: Sample, other: Sample) -> float | None:
        """Between their frames, once something is known of this room."""
        whitener = self._whitener.matrix
        return (
            None
            if whitener is None
            else float(np.linalg.norm(whitener @ (one.frame - other.frame)))
        )

    def chances(self, sample: Sample, priors: Mapping[str, float] = {}) -> dict[str, float]:
        """By each print's key, each other voice's label, and `ANOTHER`. Priors are log odds."""
        return self._chances(sample, self._voices, priors)

    def _chances(
        self, sample: Sample, voices: _Voices, priors: Mapping[str, float]
    ) -> dict[str, float]:
        odds = {
            who: sum(thresholds.WHOSE[name] * value for name, value in signs.items())
            for who, signs in self._signs(sample, voices).items()
        }
        harmless = float(np.interp(sample.clarity, (0, 1), thresholds.HARMLESS_OVERLAP))
        odds[ANOTHER] = thresholds.OVERLAP_COST * max(0, sample.overlap - harmless)
        logs = np.array([value + priors.get(who, 0) for who, value in odds.items()])
        shares = np.exp(logs - logs.max())
        return dict(zip(odds, (shares / shares.sum()).tolist(), strict=True))

    def _signs(self, sample: Sample, voices: _Voices) -> dict[str, dict[str, float]]:
        sure, contrast = sample.reliability, voices.contrast
        margins = self._margins(sample)
        twins = {who for who, margin in margins.items() if margin > thresholds.AMPLE_MARGIN}
        margins = {**margins, **dict.fromkeys(twins, max(margins.values(), default=0))}
        signs = {
            who: {"print": 1, "print, long": sure, "margin": margin * sure}
            for who, margin in margins.items()
        }
        by_frame = contrast.likenesses(sample.frame) if contrast else np.zeros(len(voices.samples))
        for (who, voice), frames in zip(voices.samples.items(), by_frame.tolist(), strict=True):
            both, likeness = sure * voice.reliability, float(voice.direction @ sample.direction)
            heard = {"heard": 1, "long": both, "likeness": likeness, "frames": frames * both}
            kind = "with a print" if who in signs else "alone"
            signs.setdefault(who, {}).update({f"{n}, {kind}": v for n, v in heard.items()})
        return signs

    def learn(self, sample: Sample, sound: Any, chances: Mapping[str, float]) -> str:
        """Adds a turn to its voice. Returns which that is, if it is clear."""
        if sample.length < thresholds.SHORTEST_TURN or sample.overlap > thresholds.MOST_OVERLAP:
            return clearly(chances)
        with self._changing:
            self._whitener.learn(sample)
            sample, printed = replace(sample, scatter=()), self._margins(sample)
            if (who := clearly(chances, thresholds.LEARNT_ABOVE)) in printed:
                self._add(who, sample)
                return clearly(chances)
            if sum(chances.get(who, 0) for who in printed) > thresholds.NAMED_ABOVE:
                return ANOTHER  # it is one of two players who sound alike
            self._unplaced = [*self._unplaced, _Unplaced(sample, sound)][
                -thresholds.MOST_UNPLACED :
            ]
            self._regroup()
            return self._reconsidered(self._unplaced[-1].label, printed)

    def _add(self, who: str, sample: Sample) -> None:
        if past := self._printed.get(who):
            sample = replace(past, length=min(past.length, thresholds.MOST_WEIGHT)) + sample
        self._printed[who] = sample
        self._gather()

    def _regroup(self) -> None:
        """Each group keeps the label that most of its speech had."""
        turns = self._unplaced
        groups = grouped([turn.sample for turn in turns], self._whitener.matrix)
        claims = Counter[tuple[int, str]]()
        for number, group in enumerate(groups):
            for turn in filter(lambda turn: turn.label, map(turns.__getitem__, group)):
                claims[number, turn.label] += turn.sample.length
        labels: dict[int, str] = {}
        for (number, label), _ in claims.most_common():
            if label not in labels.values():
                labels.setdefault(number, label)
        for number, group in enumerate(groups):
            label = labels.get(number) or next(self._new_labels)
            for place in group:
                turns[place] = replace(turns[place], label=label)
        self._gather()

    def _reconsidered(self, label: str, printed: Mapping[str, float]) -> str:
        """All that a voice has said may show that it has a print after all."""
        others = dict(self._voices.samples)
        chances = self._chances(others.pop(label), _Voices(others, self._whitener.matrix), {})
        if (who := clearly(chances, thresholds.MERGED_ABOVE)) not in printed:
            return label
        self.place(label, who)
        return who

    def place(self, label: str, who: str) -> None:
        """Its turns are those of a print from now on."""
        with self._changing:
            if hers := [turn.sample for turn in self._unplaced if turn.label == label]:
                self._unplaced = [turn for turn in self._unplaced if turn.label != label]
                self._add(who, reduce(add, hers))

    def sounds(self, label: str) -> list[Any]:
        return [turn.sound for turn in self._unplaced if turn.label == label]

    def forget(self, who: str | None) -> None:
        with self._changing:
            self._printed = {key: each for key, each in self._printed.items() if who and key != who}
            self._unplaced = self._unplaced if who else []
            self._gather()
