"""A microphone to a seat. They are mixed into one stream, so that a move is heard once."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from narrator.audio import thresholds
from narrator.errors import BadInputError
from narrator.messages import Clip

_FORMS = "Give NAME=CHANNEL, NAME=DEVICE or NAME=DEVICE@CHANNEL."


@dataclass(frozen=True)
class Seat:
    name: str
    device: str | None = None
    """None for the usual microphone, or for a recording."""
    channel: int | None = None
    """From 0. None for whichever hears best."""


def _seat(text: str) -> Seat:
    name, _, source = (part.strip() for part in text.partition("="))
    if not name or not source:
        raise BadInputError(f"--seat '{text}' lacks a name or a source. {_FORMS}")
    device, _, channel = (part.strip() for part in source.rpartition("@"))
    if not channel.isdecimal():
        return Seat(name, source)
    if len(channel) > 2 or not int(channel):
        raise BadInputError(f"--seat '{text}': channels are numbered from 1 to 99.")
    return Seat(name, device or None, int(channel) - 1)


def parse_seats(texts: Sequence[str]) -> tuple[Seat, ...]:
    seats = tuple(map(_seat, texts))
    if len(seats) == 1:
        raise BadInputError("The nearest microphone names the speaker, so give --seat for two.")
    for number, seat in enumerate(seats):
        for other in seats[:number]:
            channels = {seat.channel, other.channel}
            if seat.device == other.device and (None in channels or len(channels) == 1):
                raise BadInputError(f"{other.name} and {seat.name} have the same microphone.")
    return seats


class Aligner:
    """Lines up the seats' streams, though their devices stall, stop or keep different time."""

    def __init__(self, seats: int) -> None:
        self._waiting = [np.zeros(0, np.float32)] * seats
        self._least = np.full(seats, thresholds.LONGEST_STALL)
        self._since = 0

    def add(self, seat: int, samples: Any) -> None:
        self._waiting[seat] = np.concatenate([self._waiting[seat], samples])

    def take(self) -> Any:
        """A column for each seat."""
        lengths = np.array([len(samples) for samples in self._waiting])
        count = max(lengths.min(), lengths.max() - thresholds.LONGEST_STALL)
        taken = np.zeros((count, len(lengths)), np.float32)
        for seat, samples in enumerate(self._waiting):
            taken[: len(samples), seat] = samples[:count]
        left = lengths - count
        # What waits on a device that has stopped is no head start.
        self._least = np.minimum(self._least, (left - left[left >= 0].min()).clip(0))
        self._since += count
        late = np.zeros_like(lengths)
        if self._since > thresholds.REALIGN_EVERY:  # what has waited all this while is a head start
            late = self._least * (self._least > thresholds.HARMLESS_HEAD_START)
            self._least, self._since = np.full_like(late, thresholds.LONGEST_STALL), 0
        self._waiting = [
            samples[count + extra :] for samples, extra in zip(self._waiting, late, strict=True)
        ]
        return taken


class Mixer:
    """Shares one microphone's worth of gain among the seats, by how much each hears."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._powers: deque[Any] = deque(maxlen=thresholds.SEAT_NOISE_FRAMES)
        self._held = np.zeros(len(names))
        self._gains = np.zeros(len(names))

    def __call__(self, frame: Any) -> Any:
        self._powers.append(frame.var(axis=0))
        self._held = np.maximum(self._powers[-1], thresholds.SEAT_HOLD * self._held) + 1e-12
        before, self._gains = self._gains, self._held / self._held.sum()
        return (frame * np.linspace(before, self._gains, len(frame))).sum(axis=1, dtype=np.float32)

    def powers(self, frames: int) -> tuple[tuple[str, Any], ...]:
        """Over the last frames. The room's noise is the same at all, which shows their gains."""
        powers = np.array(self._powers)
        live = powers[(powers > 10 ** (thresholds.SILENT_DECIBELS / 10)).all(axis=1)]
        noise = np.percentile(live, 10, axis=0) if len(live) else np.zeros(len(self._names))
        loud = powers.max(axis=1) > thresholds.SPEECH_OVER_NOISE * noise.max()
        # Without a lull, the quietest moments are speech, and say nothing of gain.
        if noise.all() and loud.any() and len(live) > 0.9 * powers.any(axis=1).sum():
            most = thresholds.MOST_SEAT_GAIN
            powers = powers / (noise / np.exp(np.log(noise).mean())).clip(1 / most, most)
        return tuple(zip(self._names, powers[-frames:].T, strict=True))


def nearest_seat(clip: Clip) -> str | None:
    """The seat that heard a clip much the loudest, and heard nearly all of it so."""
    if not clip.seats:
        return None
    powers = np.array([powers for _, powers in clip.seats])
    heard = np.sqrt(powers.max(axis=0, initial=0))
    best = int(powers.sum(axis=1).argmax())
    runner_up = np.delete(powers, best, axis=0)
    leads = powers[best].sum() > thresholds.SEAT_LEAD * runner_up.sum(axis=1).max()
    outdone = heard[runner_up.max(axis=0) > thresholds.SEAT_LEAD * powers[best]].sum()
    return clip.seats[best][0] if leads and outdone < thresholds.SHARED * heard.sum() else None
