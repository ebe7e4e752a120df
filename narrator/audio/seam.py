"""What every source of sound and every output has in common, be it a sound card or far away."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

import numpy as np

from narrator.audio.recordings import Samples


@dataclass(frozen=True)
class Block:
    """Sound that was just captured or played, at its device's own rate."""

    frames: Samples
    rate: int
    source: "Source | Output"
    caption: str = ""
    """The narrator's words, in a block that was played."""
    after_loss: bool = False
    """It does not follow the last block in time."""
    then: Literal["more", "rest", "loss"] = "more"
    """A source stops on purpose at a rest. At a loss it may be in mid-word."""
    private: bool = False
    """It was said to one seat's own microphone, and not to the table."""
    at: float = field(default_factory=time.monotonic)


class Source(Protocol):
    """It hands over blocks by its own clock, from any thread."""

    on_block: Callable[[Block], None]

    @property
    def working(self) -> bool: ...


class Output(Protocol):
    def play(self, audio: Any, rate: int, caption: str) -> None:
        """After whatever speech is queued."""

    def chime(self, audio: Any, rate: int) -> None:
        """At once, over any speech."""

    def flush(self) -> None:
        """No more is coming for now, so a device that buffers need not wait."""

    def stop(self) -> None: ...

    @property
    def busy(self) -> bool: ...

    @property
    def missing(self) -> bool:
        """What is played meanwhile is dropped, since it would be stale."""


def to_pcm(audio: Samples) -> bytes:
    return bytes((np.clip(audio, -1, 1) * 32767).astype("<i2").tobytes())
