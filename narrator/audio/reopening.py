"""Opens the microphones, and keeps the devices open through unplugging."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from narrator.audio import thresholds
from narrator.audio.device_names import is_same, portaudio
from narrator.audio.devices import Loudspeaker, Microphone, Stream
from narrator.audio.seats import Seat
from narrator.errors import BadInputError, NarratorError

_log = logging.getLogger(__name__)
_SELDOM = 15
"""Each scan costs the working microphones a moment's hearing, so they are this much rarer."""


def open_microphones(usual: str | None, seats: Sequence[Seat]) -> list[Microphone]:
    microphones: list[Microphone] = []
    for source in dict.fromkeys(seat.device for seat in seats) or [None]:
        last = max((seat.channel or 0 for seat in seats if seat.device == source), default=0)
        microphone = Microphone(source or usual, last + 1, source)
        microphone.open()
        if microphone.device in (other.device for other in microphones):
            raise BadInputError(f"Two seats name the device '{source or usual}' in different ways.")
        microphones.append(microphone)
    return microphones


def _rescan(streams: Sequence[Stream]) -> None:
    """PortAudio sees new devices only when it starts, and restarting it ends every stream."""
    for stream in streams:
        stream.close()
    library = portaudio()
    for step in (library._terminate, library._initialize):
        with suppress(library.PortAudioError):
            step()
    for stream in streams:
        others = (other for other in streams if other is not stream and other.kind == stream.kind)
        try:
            stream.open([other.device["name"] for other in others if other.device])
        except NarratorError as error:
            _log.debug("%s", error)


def keep_open(
    microphones: Sequence[Microphone],
    loudspeaker: Loudspeaker | None,
    report: Callable[[str], None],
    stop: threading.Event,
    someone_is_speaking: Callable[[], bool] = lambda: False,
) -> None:
    """Reports `lost` or `seat_lost`, and then `back`, or `other` if another has taken its place.

    A loudspeaker that turns up by itself is reported as `loudspeaker`.
    """
    streams: list[Stream] = [*microphones, *([loudspeaker] if loudspeaker else [])]
    lost, next_scan = "", 0.0
    while not stop.wait(0.2):
        working = [microphone.working for microphone in microphones]
        loss = "" if all(working) else "seat_lost" if any(working) else "lost"
        if loss and loss != lost:
            lost, next_scan = loss, time.monotonic() + thresholds.RESCAN_SECONDS
            report(loss)
        if (loudspeaker and loudspeaker.busy) or (any(working) and someone_is_speaking()):
            next_scan = max(next_scan, time.monotonic() + thresholds.RESCAN_SECONDS)
        if (all(stream.working for stream in streams) and not lost) or time.monotonic() < next_scan:
            continue
        before = [microphone.device for microphone in microphones]
        was_mute = loudspeaker and loudspeaker.missing
        _rescan(streams)
        working = [microphone.working for microphone in microphones]
        pairs = zip(before, (microphone.device for microphone in microphones), strict=True)
        changed = [new["name"] for old, new in pairs if old and new and not is_same(old, new)]
        if all(working) and (lost or changed):
            lost = ""
            for name in changed:
                _log.warning("Listening through '%s'.", name)
            report("other" if changed else "back")
        elif was_mute and loudspeaker and loudspeaker.working:
            report("loudspeaker")
        next_scan = time.monotonic() + thresholds.RESCAN_SECONDS * (_SELDOM if any(working) else 1)
