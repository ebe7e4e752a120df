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


TABLE = Seat("")
"""For a microphone that is nobody's in particular."""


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


class Mixer:
    """Shares one microphone's worth of gain among the seats, by how much each hears."""

    def __init__(self, names: Sequence[str]) -> None:
        self._powers: deque[Any] = deque(maxlen=thresholds.SEAT_NOISE_FRAMES)
        self._held = self._gains = self._noise = np.zeros(0)
        self.veiled = False
        """The last frame was blanked, since the others may have caught what a private one heard."""
        self.reseat(names, [None] * len(names))

    def reseat(self, names: Sequence[str], columns: Sequence[int | None]) -> None:
        """With the column that each had before, if it is not new."""
        kept = [-1 if column is None else column for column in columns]
        self.names, self.private = names, [False] * len(names)
        self._held, self._gains = (np.append(old, 0)[kept] for old in (self._held, self._gains))
        self._noise = np.append(self._noise, thresholds.QUIET_ROOM)[kept]
        self._powers = deque((np.append(row, 0)[kept] for row in self._powers), self._powers.maxlen)

    @property
    def loudest(self) -> int:
        return int(self._held.argmax())

    def __call__(self, frame: Any) -> Any:
        if not self.names:
            return np.zeros(len(frame), np.float32)
        powers = frame.var(axis=0)
        self._held = np.maximum(powers, thresholds.SEAT_HOLD * self._held) + 1e-12
        risen = np.minimum(powers, self._noise * thresholds.NOISE_RISE)
        self._noise = np.where(powers > 0, risen.clip(thresholds.QUIET_ROOM), self._noise)
        loudest = self.loudest
        hears = self._held[loudest] > thresholds.WHISPER_OVER_NOISE * self._noise[loudest]
        self.veiled = self.private[loudest] and bool(hears)
        heard = np.logical_not(self.private) * (not self.veiled)
        self._powers.append(powers * heard)
        shares = self._held * heard
        before, self._gains = self._gains * heard, shares / (shares.sum() or 1)
        if len(self.names) == 1:
            return frame[:, 0] * heard[0]
        return (frame * np.linspace(before, self._gains, len(frame))).sum(axis=1, dtype=np.float32)

    def powers(self, frames: int) -> tuple[tuple[str, Any], ...]:
        """Of each seat that heard any of the last frames. The table's own has an empty name."""
        if not any(self.names):
            return ()
        powers = np.array(self._powers)
        columns = np.flatnonzero(powers[-frames:].any(axis=0)).tolist()
        if not columns:
            return ()
        by_name: dict[str, Any] = {}
        for column, own in zip(columns, _at_one_gain(powers[:, columns])[-frames:].T, strict=True):
            by_name[self.names[column]] = np.maximum(own, by_name.get(self.names[column], 0))
        # Its gain is anybody's guess, so it is compared only for want of a second seat.
        if len(by_name.keys() - {TABLE.name}) != 1:
            by_name.pop(TABLE.name, None)
        return tuple(by_name.items())


def _at_one_gain(powers: Any) -> Any:
    """The room's noise is the same at all microphones, which shows their gains."""
    live = powers[(powers > 10 ** (thresholds.SILENT_DECIBELS / 10)).all(axis=1)]
    noise = np.percentile(live, 10, axis=0) if len(live) else np.zeros(powers.shape[1])
    loud = powers.max(axis=1) > thresholds.SPEECH_OVER_NOISE * noise.max()
    # Without a lull, the quietest moments are speech, and say nothing of gain.
    if noise.all() and loud.any() and len(live) > 0.9 * powers.any(axis=1).sum():
        most = thresholds.MOST_SEAT_GAIN
        return powers / (noise / np.exp(np.log(noise).mean())).clip(1 / most, most)
    return powers


def nearest_seat(clip: Clip) -> str | None:
    """The seat that heard a clip much the loudest, and heard nearly all of it so."""
    if not clip.seats:
        return None
    powers = np.array([powers for _, powers in clip.seats])
    heard = np.sqrt(powers.max(axis=0, initial=0))
    best = int(powers.sum(axis=1).argmax())
    runner_up = np.delete(powers, best, axis=0)
    leads = powers[best].sum() > thresholds.SEAT_LEAD * runner_up.sum(axis=1).max(initial=0)
    outdone = heard[runner_up.max(axis=0, initial=0) > thresholds.SEAT_LEAD * powers[best]].sum()
    clear = leads and outdone < thresholds.SHARED * heard.sum()
    return (clip.seats[best][0] or None) if clear else None
