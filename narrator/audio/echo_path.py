"""Learns how the loudspeaker's sound reaches a microphone, and so foretells its echo.

The path is a delay, which wireless loudspeakers make long and two clocks make drift, and then the
room's response, which a Kalman filter learns at each frequency, a block of taps at a time.
"""

from collections import deque
from typing import Any

import numpy as np
from numpy.fft import irfft, rfft

from narrator.audio.recordings import Samples
from narrator.messages import RATE

BLOCK = RATE // 50
_PARTS = 14
"""Blocks of the room's response. What comes later is too faint to be heard as words."""
_LEAD = BLOCK // 2
"""Taps before the strongest, which need not be the first."""
_LONGEST_DELAY, _COMPARED = int(1.2 * RATE), int(0.8 * RATE)
_SEARCH_SIZE = 2 * RATE + 768
_WITNESSED = 2 * RATE
_KEPT = _WITNESSED + _LONGEST_DELAY + RATE // 2
_FAINT, _MOST_UNECHOED = 1 / 30, 0.25
"""Shares of power. An echo may be 15 dB fainter than usual for this much of what was played."""
_STANDS_OUT = 10
"""Standard deviations. Chance gives a peak of up to 7 among so many delays."""
_SLIGHT = 2
"""Samples. A delay that is out by no more is left to the loop that follows the clocks."""
_STEP, _TRUST = 2, 0.35
"""Half of each step is lost in keeping the filter causal. More trust stops the learning early."""
_REMEMBERED, _REHEARSED = 150, 2
"""Blocks. Going over a few old ones with each new one leaves 10 dB less of the echo."""
_LEAKAGE = 1 / (1 + np.square(np.arange(-40, 41, dtype=np.float32) / 6))
_LEAKAGE /= _LEAKAGE.sum()
"""A block's edges spill each strong frequency over its neighbours, which must not learn from it."""
_CHANGE = 3e-4
"""The share of the response that may be new at each block, as people move."""
_SLIP_GAIN, _DRIFT_GAIN, _MOST_DRIFT = 0.5, 0.02, 5e-4 * BLOCK
"""Of the loop that follows the clocks. Sound cards differ by up to a few parts in ten thousand."""
_TURNS = np.pi * np.arange(BLOCK + 1) / BLOCK


class History:
    """The last seconds of a stream, by sample number. Outside them it is silent."""

    def __init__(self) -> None:
        self._samples = np.zeros(_KEPT, np.float32)
        self.end = 0

    def add(self, samples: Samples) -> None:
        self._samples = np.concatenate([self._samples, samples])[-_KEPT:]
        self.end += len(samples)

    def before(self, end: int, length: int) -> Samples:
        start = end - length - (self.end - _KEPT)
        known = self._samples[max(0, start) : max(0, start + length)]
        found = np.zeros(length, np.float32)
        found[max(0, -start) :][: len(known)] = known
        return found


class EchoPath:
    def __init__(self, played: History) -> None:
        self.age = 0
        """For how many blocks the room has been learnt."""
        self.misplaced = False
        """The room is known, but the delay must be found again."""
        self.delay = 0
        """In samples, when it was last found."""
        self._played, self._captured = played, History()
        self._offset = self._drift = 0.0
        """From a captured sample's number to the played one's, and its change in a block."""
        self._plain = self._known = _SEARCH_SIZE
        """The offsets that the last search suggested, without the room's response and with it."""
        self._response: Any = np.zeros((_PARTS, BLOCK + 1), np.complex64)
        self._doubt: Any = np.zeros((_PARTS, BLOCK + 1), np.float32)
        self._others: Any = np.zeros(BLOCK + 1, np.float32)
        """The power of what is not echo."""
        self._past: deque[tuple[Any, Samples]] = deque(maxlen=_REMEMBERED)
        self._chance = np.random.default_rng(0)

    @property
    def found(self) -> bool:
        return self.age > 0

    def misplace(self) -> None:
        self.misplaced = self.found

    def skip(self, captured: Samples) -> None:
        self._captured.add(captured)
        self._offset += self._drift

    def echo_in(self, captured: Samples) -> Samples:
        self.skip(captured)
        if not self.found:
            return np.zeros_like(captured)
        self.age += 1
        whole = round(self._offset)
        played = self._played.before(self._captured.end + whole, (_PARTS + 1) * BLOCK)
        blocks = played.reshape(-1, BLOCK)[::-1]
        sources = rfft(np.hstack([blocks[1:], blocks[:-1]]))
        sources *= np.exp(1j * _TURNS * (self._offset - whole)).astype(np.complex64)
        echo = self._echo_of(sources)
        self._learn(sources, _spectrum(echo), _spectrum(captured - echo))
        self._past.append((sources, captured))
        self._rehearse()
        return echo

    def _echo_of(self, sources: Any) -> Samples:
        return np.asarray(irfft((self._response * sources).sum(axis=0))[BLOCK:], np.float32)

    def _correct(self, sources: Any, error: Any, others: Any, trust: float) -> Any:
        """Returns the power that the error was expected to have."""
        unexplained = self._doubt * np.abs(sources) ** 2
        spread = unexplained.sum(axis=0) + 2 * others + 1e-10
        spread = np.maximum(spread, np.convolve(spread, _LEAKAGE, "same"))
        steps = irfft(self._doubt * sources.conj() * (_STEP * error / spread))
        self._response += rfft(steps[:, :BLOCK], 2 * BLOCK)
        self._doubt *= 1 - trust * unexplained / spread
        return spread

    def _rehearse(self) -> None:
        for choice in self._chance.integers(len(self._past), size=_REHEARSED):
            sources, captured = self._past[choice]
            error = _spectrum(captured - self._echo_of(sources))
            self._correct(sources, error, np.abs(error) ** 2, trust=0)

    def _learn(self, sources: Any, echo: Any, error: Any) -> None:
        self._others += 0.5 * (np.abs(error) ** 2 - self._others)
        spread = self._correct(sources, error, self._others, _TRUST)
        self._doubt += _CHANGE * np.abs(self._response) ** 2
        # An error that is shaped like the echo's slope means that the echo is early or late.
        slope = 1j * _TURNS * echo
        slip = float((error * slope.conj() / spread).real.sum())
        slip /= float((np.abs(slope) ** 2 / spread).sum()) + 30
        self._offset += _SLIP_GAIN * slip
        self._drift = min(_MOST_DRIFT, max(-_MOST_DRIFT, self._drift + _DRIFT_GAIN * slip))

    def search(self) -> None:
        """Finds the delay by correlation. What was learnt of the room is kept, if it still fits."""
        captured = self._captured.before(self._captured.end, _COMPARED)
        played = self._played.before(self._played.end, _COMPARED + _LONGEST_DELAY)
        shared = rfft(played, _SEARCH_SIZE) * rfft(captured, _SEARCH_SIZE).conj()
        latest = self._played.end - self._captured.end - _LONGEST_DELAY
        place, height = _peak(shared)
        plain, self._plain = self._plain, latest + place + _LEAD
        if self.found:
            taps = irfft(self._response)[:, :BLOCK].ravel()
            known_place, known_height = _peak(shared * rfft(taps, _SEARCH_SIZE))
            known, self._known = self._known, latest + known_place
            if known_height > max(_STANDS_OUT, 0.6 * height):
                step = round(self._known - self._offset)
                if self.misplaced:
                    moved = _agree(known, self._known)
                else:
                    moved = abs(step) > _SLIGHT and (
                        abs(step) < _LEAD or _agree(known, self._known)
                    )
                if moved:
                    self.misplaced, self.delay = False, _LONGEST_DELAY - known_place
                    self._offset += step
                    self._past.clear()
                return
        moved = self.misplaced or not self.found or abs(self._plain - self._offset) > _LEAD
        if height > _STANDS_OUT and _agree(plain, self._plain) and moved:
            gain = captured.var() / (played[place:][:_COMPARED].var() + 1e-9)
            if not self.found and self._went_unechoed(self._plain - _LEAD, float(gain)):
                return
            self.age, self._offset, self._drift = 1, self._plain, 0.0
            self.misplaced, self.delay = False, _LONGEST_DELAY - place
            self._response[:] = 0
            self._past.clear()
            self._doubt[:] = gain * 0.6 ** np.arange(_PARTS)[:, None]

    def _went_unechoed(self, offset: int, gain: float) -> bool:
        """A player's vowel can match one of the narrator's, but not all that it said before."""
        end = self._captured.end
        length = min(_WITNESSED, end - end % BLOCK)
        captured, played = (
            np.square(samples).reshape(-1, BLOCK).sum(axis=1)
            for samples in (
                self._captured.before(end, length),
                self._played.before(end + offset, length),
            )
        )
        return bool(played[captured < _FAINT * gain * played].sum() > _MOST_UNECHOED * played.sum())


def _spectrum(block: Samples) -> Any:
    return rfft(np.concatenate([np.zeros_like(block), block]))


def _agree(before: int, now: int) -> bool:
    """The first syllable after a silence may match anywhere, but not twice in one place."""
    return abs(now - before) <= _SLIGHT


def _peak(shared: Any) -> tuple[int, float]:
    """Where a whitened correlation is strongest, and by how many standard deviations."""
    sizes = np.abs(shared)
    whitened = shared / (sizes + 0.01 * sizes.mean() + 1e-12)
    match = np.abs(irfft(whitened)[: _LONGEST_DELAY + _LEAD + BLOCK])
    place = int(match.argmax())
    return place, float(match[place] / (np.sqrt(np.square(match).mean()) + 1e-12))
