"""Finds a sound device by its name, which is neither stable nor unique."""

import re
from collections.abc import Collection
from typing import Any, Literal

from narrator.errors import BadInputError, NarratorError

Kind = Literal["input", "output"]
Device = dict[str, Any]
NOUNS = {"input": "microphone", "output": "loudspeaker"}
NONE = "none"
"""In place of a device's name, it leaves the sound card out."""
_WITHOUT = {"input": "play with --text", "output": "write the voice to a file with --speak-to"}
_MME_LETTERS = 31
"""Windows' oldest interface cuts names to this length."""


def portaudio() -> Any:
    try:
        import sounddevice
    except Exception as error:  # a failed import takes the class of its PortAudioError with it
        fault = "is not installed" if isinstance(error, OSError) else f"cannot start ({error})"
        raise NarratorError(
            f"PortAudio {fault}. Run 'sudo apt install libportaudio2' (Debian, Ubuntu, Raspberry "
            "Pi OS) or 'sudo dnf install portaudio' (Fedora), and check that the sound server is "
            "running. Without it, --speak-to writes the voice to a file, and play takes --text."
        ) from error
    return sounddevice


def _stable(name: str) -> str:
    """Without ALSA's card number, or the "2- " that Windows adds for another socket."""
    return re.sub(r"(?<=hw:)\d+(?=,)|(?:^|(?<=\())\d+- ", "", name).lower()


def _same_name(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=lambda name: len(_stable(name)))
    cut = len(short) == _MME_LETTERS and _stable(long).startswith(_stable(short))
    return cut or _stable(one) == _stable(other)


def _devices(kind: Kind) -> list[Device]:
    return [device for device in portaudio().query_devices() if device[f"max_{kind}_channels"]]


def _by_first_interface(devices: list[Device]) -> list[Device]:
    """Windows lists a device once for each host API. The first is PortAudio's default."""
    first = min((device.get("hostapi", 0) for device in devices), default=0)
    return [device for device in devices if device.get("hostapi", 0) == first]


def find_device(wanted: str | None, kind: Kind) -> Device:
    library = portaudio()
    try:
        device: Device = library.query_devices(
            int(wanted) if wanted and wanted.isdecimal() else wanted, kind
        )
    except (ValueError, OverflowError, library.PortAudioError) as error:
        devices = _devices(kind)
        if not (wanted and devices):
            raise NarratorError(
                f"No {NOUNS[kind]} was found. Plug one in, or {_WITHOUT[kind]}."
            ) from error
        alike = [d for d in devices if _same_name(wanted, d["name"])] or [
            d
            for d in devices
            if all(word in _stable(d["name"]) for word in _stable(wanted).split())
        ]
        if len(alike := _by_first_interface(alike)) == 1 and not wanted.isdecimal():
            return alike[0]
        listed = "; ".join(f"{d['name']} (number {d['index']})" for d in devices)
        raise BadInputError(
            f"No one {NOUNS[kind]} matches '{wanted}'. There are: {listed}."
        ) from error
    return device


def is_same(one: Device, other: Device) -> bool:
    return one.get("hostapi") == other.get("hostapi") and _same_name(one["name"], other["name"])


def find_again(old: Device, kind: Kind, taken: Collection[str] = ()) -> Device | None:
    """A device that was open before. Its twins that other seats have are `taken`, by name."""
    alike = [device for device in _devices(kind) if is_same(old, device)]
    exact = [device for device in alike if device["name"] == old["name"]]
    free = exact or [device for device in alike if device["name"] not in taken]
    return min(free, key=lambda device: abs(device["index"] - old["index"]), default=None)
