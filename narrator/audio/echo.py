"""Takes the narrator's own voice out of the microphone, with WebRTC's echo canceller."""

from collections.abc import Iterator

import numpy as np
from livekit import rtc

from narrator.audio.recordings import Samples
from narrator.messages import RATE

_FRAME = RATE // 100
_AUDIBLE = 0.003
_RESIDUE = 0.005
_HOLD_FRAMES = 15
_ECHO_FRAMES = 70
"""How long after the loudspeaker falls silent its echo may still arrive."""


class _Framer:
    def __init__(self) -> None:
        self._left = np.zeros(0, np.float32)

    def __call__(self, samples: Samples) -> Iterator[tuple[Samples, rtc.AudioFrame]]:
        samples = np.concatenate([self._left, samples])
        whole = len(samples) - len(samples) % _FRAME
        self._left = samples[whole:]
        for frame in samples[:whole].reshape(-1, _FRAME):
            integers = (np.clip(frame, -1, 1) * 32767).astype(np.int16)
            yield frame, rtc.AudioFrame(bytearray(integers.tobytes()), RATE, 1, _FRAME)


class EchoCanceller:
    def __init__(self) -> None:
        self._module = rtc.AudioProcessingModule(echo_cancellation=True)
        self._played, self._captured = _Framer(), _Framer()
        self._echo_left = self._open_for = 0
        self._recent_power = 0.0

    def played(self, samples: Samples) -> None:
        for plain, frame in self._played(samples):
            self._module.process_reverse_stream(frame)
            if np.abs(plain).max() > _AUDIBLE:
                self._echo_left = _ECHO_FRAMES

    def clean(self, samples: Samples) -> Samples:
        cleaned = [samples[:0]]
        for plain, frame in self._captured(samples):
            self._module.process_stream(frame)
            # The canceller colours speech, so it is bypassed whenever there can be no echo.
            self._echo_left = max(0, self._echo_left - 1)
            cancelled = np.frombuffer(frame.data, np.int16).astype(np.float32)
            cancelled /= 32768
            self._recent_power = max(float(np.square(plain).sum()), 0.95 * self._recent_power)
            # What little it leaves of an echo is still enough for a recogniser to make words of.
            player_speaks = np.square(cancelled).sum() > _RESIDUE * self._recent_power
            self._open_for = _HOLD_FRAMES if player_speaks else max(0, self._open_for - 1)
            cancelled *= bool(self._open_for)
            cleaned.append(cancelled if self._echo_left else plain)
        return np.concatenate(cleaned)
