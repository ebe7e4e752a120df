"""Joins and splits clips, with all that goes with their sound."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from narrator.audio import thresholds
from narrator.audio.thresholds import FRAME
from narrator.messages import Clip, Stage


def joined(clips: Sequence[Clip]) -> Clip:
    first, last = clips[0], clips[-1]
    own_words = {own.start: own for clip in clips for own in clip.own_words}
    names = dict.fromkeys(name for clip in clips for name, _ in clip.seats)
    seats = ((name, np.concatenate([_powers(clip, name) for clip in clips])) for name in names)
    return replace(
        first,
        audio=np.concatenate([clip.audio for clip in clips]),
        stage=last.stage,
        own_words=tuple(own_words.values()),
        seats=tuple(seats),
    )


def _powers(clip: Clip, seat: str) -> Any:
    """A seat may have joined or left in the middle of a turn."""
    return dict(clip.seats).get(seat, np.zeros(len(clip.audio) // FRAME))


def split(clip: Clip, at: int) -> tuple[Clip, Clip]:
    """At the frame that holds this sample of it."""
    frame = at // FRAME
    before, after = (
        replace(
            clip,
            audio=clip.audio[first * FRAME : last * FRAME],
            start=clip.start + first * FRAME,
            lead_in=max(0, clip.lead_in - first * FRAME),
            seats=tuple((name, powers[first:last]) for name, powers in clip.seats),
        )
        for first, last in ((0, frame), (frame, len(clip.audio)))
    )
    return replace(before, stage=Stage.SPEAKING), after


def trimmed(clip: Clip, lead_in: int = thresholds.LEAD_IN * FRAME) -> Clip:
    return split(clip, max(0, clip.lead_in - lead_in))[1]


def quietest(clip: Clip, start: int, end: int) -> int:
    """Between two of its samples, the likeliest place to be between words."""
    levels = clip.audio[start : end - (end - start) % FRAME].reshape(-1, FRAME).var(axis=1)
    return start + (int(np.convolve(levels, np.ones(3), "valid").argmin()) + 2) * FRAME
