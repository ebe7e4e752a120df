"""Lines up several microphones, though they join, stall, stop and keep different time.

A stream is placed by its promptest recent block, since the network only ever adds delay. What
that cannot show, such as a phone's own slow microphone, is found by comparing what they hear.
"""

from collections import deque
from statistics import median_high
from typing import Any

import numpy as np

from narrator.audio import thresholds
from narrator.audio.recordings import Samples
from narrator.audio.thresholds import FRAME
from narrator.messages import RATE


class Lane:
    """One microphone's stream, on the table's time."""

    def __init__(self) -> None:
        self.live = False
        """The others wait for it."""
        self.end = self.lag = 0
        self.waiting = np.zeros(0, np.float32)
        self.leads: deque[float] = deque(maxlen=thresholds.TIMED_BLOCKS)
        """How far its end was ahead of the wall clock, as each block came."""
        self.levels: deque[float] = deque(maxlen=thresholds.MOST_COMPARED)

    @property
    def lead(self) -> float:
        """The same for all lanes that are in step."""
        return max(self.leads) + self.lag


class Aligner:
    def __init__(self) -> None:
        self.lanes: list[Lane] = []
        self.now = self._settled_at = 0

    @property
    def _live(self) -> list[Lane]:
        return [lane for lane in self.lanes if lane.live]

    def add(self, lane: Lane, samples: Samples, at: float) -> None:
        """`at` is when they came, in seconds."""
        if not lane.live:
            start = max(lane.end, self.now)
            if leads := [other.lead for other in self._live]:
                start = round(median_high(leads) + at * RATE) - lane.lag - len(samples)
            lane.leads.clear()
            self._move(lane, start - lane.end)
            lane.live = True
        lane.waiting = np.concatenate([lane.waiting, samples[max(0, self.now - lane.end) :]])
        lane.end += len(samples)
        lane.leads.append(lane.end - at * RATE)

    def take(self, idle: int = 0) -> tuple[Any, list[Lane]]:
        """Whole frames with a column for each lane, and the live lanes that came too late for them.

        With no lane live, `idle` samples of silence follow whatever is left.
        """
        furthest = max([self.now, *(lane.end for lane in self.lanes)])
        slowest = min((lane.end for lane in self._live), default=furthest + idle)
        count = max(slowest, furthest - thresholds.LONGEST_STALL, self.now) - self.now
        count -= count % FRAME
        taken = np.zeros((count, len(self.lanes)), np.float32)
        if not count:
            return taken, []
        for column, lane in enumerate(self.lanes):
            taken[: len(lane.waiting), column] = lane.waiting[:count]
            lane.waiting = lane.waiting[count:]
        if len(self._live) > 1:
            levels = np.square(taken).reshape(-1, FRAME, len(self.lanes)).mean(axis=1)
            for lane, own in zip(self.lanes, levels.T, strict=True):
                lane.levels.extend(own)
        self.now += count
        return taken, [lane for lane in self._live if lane.end < self.now]

    def settle(self, in_a_lull: bool) -> None:
        """Brings the lanes back in step. That cuts or stretches them, so it prefers a lull."""
        live, since = self._live, self.now - self._settled_at
        if len(live) < 2 or since < thresholds.SETTLE_EVERY[not in_a_lull]:
            return
        self._settled_at = self.now
        lags = [0, *(_lag_behind(live[0], lane) for lane in live[1:])]
        for lane, lag in zip(live, lags, strict=True):
            lane.lag += lag
        common = median_high(lane.lead for lane in live)
        for lane in live:
            if abs(error := round(common - lane.lead)) > thresholds.HARMLESS_SKEW:
                self._move(lane, error)

    def _move(self, lane: Lane, by: int) -> None:
        lane.end += by
        length = max(0, lane.end - self.now)
        lane.waiting = np.pad(lane.waiting[:length], (0, max(0, length - len(lane.waiting))))
        lane.leads = deque((lead + by for lead in lane.leads), lane.leads.maxlen)
        lane.levels.clear()


def _lag_behind(first: Lane, other: Lane) -> int:
    """By how many samples the other hears the same rises and falls later, if it clearly does."""
    count, most = min(len(first.levels), len(other.levels)), thresholds.MOST_LAG
    if count < thresholds.FEWEST_COMPARED:
        return 0
    floor = 10 ** (thresholds.SILENT_DECIBELS / 10)
    one, two = (np.diff(np.log(np.array(lane.levels)[-count:] + floor)) for lane in (first, other))
    scale = np.linalg.norm(one) * np.linalg.norm(two) + 1e-9
    match = np.correlate(np.pad(two, most), one, "valid") / scale
    best = int(match.argmax())
    clear = match[best] > max(thresholds.SAME_SOUND, match[most] + thresholds.CLEARLY_BETTER)
    return (best - most) * FRAME if clear else 0
