"""What is measured of some speech, in a form that adds up as the speech goes on."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from narrator.messages import RATE
from narrator.speakers import thresholds
from narrator.speakers.activity import Activity
from narrator.speakers.background import Background
from narrator.speakers.features import Frames, VoiceFeatures, clarity


def reliability(seconds: Any) -> Any:
    """From 0 to 1, as more of a voice is heard."""
    return np.sqrt(seconds / (seconds + thresholds.HALF_RELIABLE_SECONDS))


@dataclass(frozen=True, eq=False)
class Sample:
    background: Background
    length: int
    statistics: Any
    frame: Any
    """The mean of its loud frames."""
    clarity: float = 0.0
    overlap: float = 0.0
    """The share of it in which two voices sound."""
    scatter: tuple[Any, ...] = field(default=(), repr=False)
    """The frames less their mean, which show how words move a voice in this room."""

    def __add__(self, other: "Sample") -> "Sample":
        share = other.length / (self.length + other.length)
        means = {
            name: getattr(self, name) + share * (getattr(other, name) - getattr(self, name))
            for name in ("statistics", "frame", "clarity", "overlap")
        }
        scatter = (*self.scatter, *other.scatter)
        return replace(self, length=self.length + other.length, scatter=scatter, **means)

    @cached_property
    def direction(self) -> Any:
        return self.background.direction(self.statistics)

    @cached_property
    def commonness(self) -> float:
        return float(self.background.commonness(self.direction))

    @property
    def reliability(self) -> float:
        return float(reliability(self.length / RATE))


def sample_of(
    features: VoiceFeatures,
    audio: Any,
    frames: Frames | None = None,
    activity: Activity | None = None,
) -> Sample:
    frames, activity = frames or features.frames(audio), activity or features.activity(audio)
    loud = frames.rows[frames.loud] if frames.loud.any() else frames.rows
    frame, speech = loud.mean(axis=0), activity.voices.sum() - activity.overlap.sum()
    overlap = float(activity.overlap.sum() / (speech + 1))
    return Sample(
        features.background,
        len(audio),
        features(audio),
        frame,
        clarity(audio),
        overlap,
        (loud - frame,),
    )
