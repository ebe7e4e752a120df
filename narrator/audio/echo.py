"""Takes the narrator's own voice out of the microphones."""

from collections import deque

import numpy as np

from narrator.audio import thresholds
from narrator.audio.echo_path import BLOCK, EchoPath, History
from narrator.audio.recordings import Samples
from narrator.messages import RATE


def _power(block: Samples) -> float:
    return float(np.square(block).mean())


class EchoCanceller:
    """Subtracts the echo, and lets sound through only while it is more than the echo's remains.

    What little is left of an echo is still enough for a recogniser to make words of.
    """

    def __init__(self) -> None:
        self._played = History()
        self._path = EchoPath(self._played)
        self._waiting = np.zeros(0, np.float32)
        self._sounding_for = self._sounded = self._open_for = self._misplaced_for = 0
        self._sounded_until = self._spoke_until = -RATE
        self._echo = self._captured = self._left = 0.0
        self._leaks: deque[float] = deque([1.0], maxlen=thresholds.LEAK_BLOCKS)

    @property
    def sounding(self) -> bool:
        """The narrator may be audible in the room."""
        return self._sounding_for > 0

    def lose_time(self) -> None:
        """The loudspeaker or the microphone has begun afresh, so the echo's delay is another."""
        self._path.misplace()
        self._misplaced_for = 0

    def resume(self) -> None:
        """The microphone was off. Whoever switches it on after a reply has heard the end of it."""
        self.lose_time()
        if self._played.end - self._sounded_until > thresholds.RINGING:
            self._sounding_for = 0

    def played(self, samples: Samples, words: bool = True) -> None:
        self._played.add(samples)
        if np.abs(samples).max(initial=0) > thresholds.AUDIBLE:
            self._sounding_for, self._sounded_until = thresholds.ECHO_BLOCKS, self._played.end
            self._spoke_until = self._played.end if words else self._spoke_until

    def clean(self, samples: Samples) -> Samples:
        samples = np.concatenate([self._waiting, samples])
        whole = len(samples) - len(samples) % BLOCK
        self._waiting = samples[whole:]
        blocks = samples[:whole].reshape(-1, BLOCK)
        return np.concatenate([samples[:0], *map(self._clean_block, blocks)])

    def _clean_block(self, captured: Samples) -> Samples:
        if not self.sounding:
            self._path.skip(captured)
            return captured
        self._sounding_for -= 1
        self._sounded += 1
        if self._path.misplaced:
            return self._while_misplaced(captured)
        echo = self._path.echo_in(captured)
        left = captured - echo
        self._captured += 0.1 * (_power(captured) - self._captured)
        self._left += 0.1 * (_power(left) - self._left)
        astray = self._left > thresholds.WORKING_BELOW * self._captured
        if astray and not self._sounded % thresholds.SEARCH_EVERY:
            self._path.search()
        if not self._path.found:
            # With headphones, or a speakerphone that cancels its own echo, it never will be.
            return captured * (self._sounded > thresholds.FOUND_WITHIN)
        if self._path.age < thresholds.LEARNT_WITHIN:
            return np.zeros_like(left)
        self._echo = max(_power(echo), thresholds.ECHO_DECAY * self._echo)
        leak = _power(left) / (self._echo + 1e-12)
        if _power(echo) > 0.3 * self._echo > 0.3 * thresholds.FAINTEST_ECHO:
            self._leaks.append(leak)
        usual = sorted(self._leaks)[len(self._leaks) // 3]
        speaks = leak > min(thresholds.MOST_LEAK, thresholds.CLEAR_OF_LEAK * usual)
        self._open_for = thresholds.HOLD_BLOCKS if speaks else max(0, self._open_for - 1)
        return left if self._open_for else np.zeros_like(left)

    def _while_misplaced(self, captured: Samples) -> Samples:
        """Only words are shut out, since a chime sounds while the table talks on."""
        self._path.skip(captured)
        self._open_for = 0
        if not self._sounded % thresholds.SEARCH_AGAIN_EVERY:
            self._path.search()
        if self._played.end - self._spoke_until > self._path.delay + thresholds.RINGING:
            return captured
        self._misplaced_for += 1
        return captured * (self._misplaced_for > thresholds.FOUND_WITHIN)
