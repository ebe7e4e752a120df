"""The voices that have been heard this evening, and the chance that some speech is each one's.

A print was made on another day, or from one calm sentence. Each turn that is surely hers adds what
she sounds like here and now. A visitor gets a voice of her own, so that she is not taken for the
nearest player. None of this is saved.
"""

import threading
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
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
    margins: Mapping[str, float]
    label: str = ""


def _nearest_print(turns: Sequence[_Unplaced]) -> tuple[float, str]:
    """By its mean margin over the bar."""
    lengths = [turn.sample.length for turn in turns]
    margins = (
        (float(np.average([turn.margins.get(who, -1) for turn in turns], weights=lengths)), who)
        for who in turns[-1].margins
    )
    return max(margins, default=(-1, ANOTHER))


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
        self._unplaced_share = thresholds.USUALLY_UNPLACED
        self._new_labels = (f"Voice {number}" for number in count(1))
        self._changing = threading.RLock()
        """The game's thread names and forgets voices while the listening thread learns them."""
        self._gather()

    def _gather(self) -> None:
        """Turns that come near a print may well be hers, and must not take others from her."""
        groups = {turn.label: self._turns_of(turn.label) for turn in self._unplaced}
        unprinted = {
            label: reduce(add, (turn.sample for turn in turns))
            for label, turns in groups.items()
            if _nearest_print(turns)[0] < thresholds.APART_BELOW
        }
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

    @property
    def wariness(self) -> float:
        """Log odds of a voice with no print. They fall while every turn proves to be a player's."""
        odds = float(np.log(self._unplaced_share / thresholds.USUALLY_UNPLACED + 1e-9))
        return float(np.clip(odds, thresholds.LEAST_WARY, 0))

    def chances(self, sample: Sample, priors: Mapping[str, float] = {}) -> dict[str, float]:
        """By each print's key, each other voice's label, and `ANOTHER`. Priors are log odds."""
        odds = {
            who: sum(thresholds.WHOSE[name] * value for name, value in signs.items())
            for who, signs in self._signs(sample, self._voices).items()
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
        who = self._learnt(sample, sound, chances)
        unplaced = who not in self._printed
        self._unplaced_share += thresholds.WARINESS_STEP * (unplaced - self._unplaced_share)
        return who

    def _learnt(self, sample: Sample, sound: Any, chances: Mapping[str, float]) -> str:
        with self._changing:
            self._whitener.learn(sample)
            sample, printed = replace(sample, scatter=()), self._margins(sample)
            who = clearly(chances, thresholds.LEARNT_ABOVE)
            # Her print alone must vouch for it, or one visitor's turn would let in all the rest.
            if printed.get(who, -1) > thresholds.VOUCHED_FOR_ABOVE:
                self._add(who, sample)
                return clearly(chances)
            if sum(margin > thresholds.AMPLE_MARGIN for margin in printed.values()) > 1:
                return ANOTHER  # it is one of two players who sound alike
            turn = _Unplaced(sample, sound, printed)
            self._unplaced = [*self._unplaced, turn][-thresholds.MOST_UNPLACED :]
            self._regroup()
            label = self._reconsidered(self._unplaced[-1].label)
            return clearly(chances) if clearly(chances) in printed else label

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

    def _reconsidered(self, label: str) -> str:
        """All that a voice has said may show that it has a print after all."""
        hers = self._turns_of(label)
        margin, who = _nearest_print(hers)
        if len(hers) < thresholds.TURNS_TO_MERGE or margin < thresholds.MERGED_ABOVE:
            return label
        self.place(label, who)
        return who

    def _turns_of(self, label: str) -> list[_Unplaced]:
        return [turn for turn in self._unplaced if turn.label == label]

    def place(self, label: str, who: str) -> None:
        """Its turns are those of a print from now on."""
        with self._changing:
            if hers := [turn.sample for turn in self._turns_of(label)]:
                self._unplaced = [turn for turn in self._unplaced if turn.label != label]
                self._add(who, reduce(add, hers))

    def sounds(self, label: str) -> list[Any]:
        return [turn.sound for turn in self._turns_of(label)]

    def forget(self, who: str | None) -> None:
        with self._changing:
            self._printed = {key: each for key, each in self._printed.items() if who and key != who}
            self._unplaced = self._unplaced if who else []
            self._gather()
