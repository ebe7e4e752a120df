"""Gathers speech into turns, cutting where the voice changes and not only at a pause."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from math import inf
from operator import add

import numpy as np

from narrator.audio.clips import joined, quietest, split
from narrator.audio.seats import nearest_seat
from narrator.listening import thresholds
from narrator.listening.phrases import Phrase, phrases_in
from narrator.messages import RATE, Clip, Span, Stage
from narrator.speakers.company import ANOTHER
from narrator.speakers.prints import VoicePrints
from narrator.speakers.samples import Sample
from narrator.speakers.thresholds import LEAST_WARY


@dataclass(frozen=True, eq=False)
class Turn:
    phrases: tuple[Phrase, ...]

    @cached_property
    def clip(self) -> Clip:
        return joined([phrase.clip for phrase in self.phrases])

    @cached_property
    def sample(self) -> Sample:
        return reduce(add, (phrase.sample for phrase in self.phrases))

    @property
    def span(self) -> Span:
        return self.phrases[0].clip.onset, self.end

    @property
    def end(self) -> int:
        return self.phrases[-1].clip.end


class Floor:
    """The speech that has not been handed on."""

    def __init__(self, prints: VoicePrints) -> None:
        self._prints = prints
        self._unmeasured: list[Clip] = []
        self._turns: list[Turn] = []
        self._before = np.zeros(0, np.float32)
        self.unfinished_at: int | None = None
        """Where a turn has stopped in the middle of a command, so that more is expected of her."""

    def __bool__(self) -> bool:
        return bool(self._turns or self._unmeasured)

    @property
    def may_have_changed_hands(self) -> bool:
        """A turn has paused, and enough has followed to tell whether it goes on."""
        paused = self._turns and self._turns[-1].phrases[-1].clip.stage is Stage.PAUSED
        since = sum(len(clip.audio) - clip.lead_in for clip in self._unmeasured)
        return bool(paused) and since > thresholds.LOOSE_WORDS

    def add(self, clip: Clip) -> None:
        last = self._unmeasured[-1] if self._unmeasured else self._reopened(clip)
        if last and _runs_on(last, clip):
            self._unmeasured[-1] = clip = joined([last, clip])
        else:
            self._unmeasured.append(clip)
        if len(clip.audio) - clip.lead_in > thresholds.LONGEST_PHRASE:
            ends = clip.lead_in + thresholds.LONGEST_PHRASE // 2, len(clip.audio) - RATE // 2
            self._unmeasured[-1:] = split(clip, quietest(clip, *ends))

    def _reopened(self, clip: Clip) -> Clip | None:
        """The last phrase, if it was measured before it was over."""
        if not self._turns or not _runs_on(self._turns[-1].phrases[-1].clip, clip):
            return None
        *kept, last = self._turns.pop().phrases
        self._turns += [Turn(tuple(kept))] * bool(kept)
        self._before = self._before[: -len(last.clip.audio)]
        self._unmeasured.append(last.clip)
        return last.clip

    def turns(self) -> Sequence[Turn]:
        """In order. The last may go on, and its last words may yet prove to open the next."""
        if self._unmeasured:
            runs = [*self._turns[:-1], *(_loosened(self._turns[-1]) if self._turns else ())]
            for clip in self._unmeasured:
                before = self._before[-thresholds.CONTEXT :]
                runs += (Turn((phrase,)) for phrase in phrases_in(clip, before, self._prints))
                self._before = np.concatenate([before, clip.audio])
            self._unmeasured, self._turns = [], self._merged(runs)
        return tuple(self._turns)

    def release(self, turn: Turn) -> None:
        self._turns.remove(turn)

    def _merged(self, runs: list[Turn]) -> list[Turn]:
        """The likest neighbours first, so that a doubtful word is judged against whole turns."""
        chances = {run: self._chances(run) for run in runs if runs[1:]}

        def odds_at(at: int) -> float:
            one, other = runs[at : at + 2]
            if other.phrases[0].clip.onset - one.span[0] > thresholds.LONGEST_TURN:
                return inf
            signs = self._signs(one, other, chances[one], chances[other])
            return sum(thresholds.NEW_TURN[name] * value for name, value in signs.items())

        odds = [odds_at(at) for at in range(len(runs) - 1)]
        while odds and min(odds) < 0:
            at = odds.index(min(odds))
            runs[at : at + 2] = [Turn(runs[at].phrases + runs[at + 1].phrases)]
            del odds[at]
            for beside in {at - 1, at} & {*range(len(odds))}:
                if runs[at] not in chances:
                    chances[runs[at]] = self._chances(runs[at])
                odds[beside] = odds_at(beside)
        return runs

    def _chances(self, run: Turn) -> dict[str, float]:
        """Only to compare it with its neighbour, so a visitor need not be feared."""
        return self._prints.company.chances(run.sample, {ANOTHER: LEAST_WARY})

    def _signs(
        self, one: Turn, other: Turn, hers: dict[str, float], theirs: dict[str, float]
    ) -> dict[str, float]:
        """That the voice changes between two runs of speech."""
        first, second, opening = one.sample, other.sample, other.phrases[0]
        sure = first.reliability * second.reliability
        agree = sum(
            c * theirs.get(who, 0) / (2 if who == ANOTHER else 1) for who, c in hers.items()
        )
        signs = {
            "always": 1,
            "long": sure,
            "likeness": float(first.direction @ second.direction),
            "common": first.commonness + second.commonness,
            "agreement": float(np.log(agree + 0.01)),
            "model": opening.change,
            "no dip": one.phrases[-1].clip.stage is Stage.SPEAKING,
            "gap": min(1, (opening.clip.onset - one.end) / RATE),
        }
        if one.end == self.unfinished_at:
            signs |= {"gap": 0, "unfinished": 1}
        if distance := self._prints.company.distance(first, second):
            signs["distance"] = float(np.log(distance * sure**2))
            signs["room known"] = 1
        if all(seats := {nearest_seat(one.clip), nearest_seat(other.clip)}):
            signs["one seat" if len(seats) == 1 else "two seats"] = 1
        return signs


def _runs_on(last: Clip, clip: Clip) -> bool:
    """A syllable says too little of a voice to stand apart from what it closely follows."""
    slight = len(clip.audio) < thresholds.SHORTEST_PHRASE
    return last.end == clip.start and (last.stage is Stage.SPEAKING or slight)


def _loosened(turn: Turn) -> list[Turn]:
    """With its last words apart, if they are few enough to have been misplaced."""
    kept, loose = list(turn.phrases), list[Phrase]()
    while kept and sum(p.sample.length for p in (kept[-1], *loose)) < thresholds.LOOSE_WORDS:
        loose.insert(0, kept.pop())
    return [*[Turn(tuple(kept))] * bool(kept), *(Turn((phrase,)) for phrase in loose)]
