"""Microphones on a network that delays and loses their blocks, by a clock that does not wait."""

from dataclasses import dataclass, field

import numpy as np
import soxr

from narrator.audio.capture import Capture
from narrator.audio.remote_microphone import RemoteMicrophone
from narrator.audio.seam import to_pcm
from narrator.audio.seats import Seat
from narrator.messages import RATE

BLOCK = int(0.08 * RATE)


@dataclass
class Phone:
    """Times are in seconds. It rests when its sound runs out."""

    seat: str
    audio: np.ndarray
    start: float = 0
    slowness: float = 0
    """Of its own microphone, which no time of arrival can show."""
    jitter: float = 0
    drift: float = 0
    cuts: tuple[tuple[float, float], ...] = ()
    private: bool = False
    whispers: list[str] = field(default_factory=list)

    def arrivals(self, random):
        audio = soxr.resample(self.audio, 1, 1 + self.drift) if self.drift else self.audio
        audio = audio + random.normal(0, 3e-4, len(audio))
        for number, at in enumerate(range(0, len(audio), BLOCK)):
            sent = self.start + (at + BLOCK) / RATE / (1 + self.drift) + self.slowness
            if not any(first < sent < last for first, last in self.cuts):
                late = min(random.exponential(self.jitter), 4 * self.jitter)
                yield sent + late, number, to_pcm(audio[at : at + BLOCK])
        yield sent + 4 * self.jitter + 1e-3, None, b""


def overheard(*voices, down=10):
    """What each of these players' phones hears, with the others so many decibels down."""
    longest = max(map(len, voices))
    voices = [np.pad(voice, (0, longest - len(voice))) for voice in voices]
    share = 10 ** (-down / 20)
    return [share * sum(voices) + (1 - share) * voice for voice in voices]


def captured(*phones, seed=0):
    """Yields all that the listener would be given."""
    capture, random, now = Capture(), np.random.default_rng(seed), 0.0
    arrivals = []
    for phone in phones:
        microphone = RemoteMicrophone(lambda: now)
        capture.add(microphone, [Seat(phone.seat)], phone.whispers.append)
        arrivals += [(*arrival, microphone, phone) for arrival in phone.arrivals(random)]
    end = max(arrival[0] for arrival in arrivals) + 3
    ticks = [(tick, None, b"", None, None) for tick in np.arange(0, end, 0.03)]
    for time, number, pcm, microphone, phone in sorted(arrivals + ticks, key=lambda a: a[0]):
        now = time
        if number is not None:
            microphone.push(number, pcm, private=phone.private)
        elif microphone:
            microphone.rest()
        capture.catch_up()
        capture.keep_time(now)
        while capture.backlog:
            yield capture.backlog.get()
