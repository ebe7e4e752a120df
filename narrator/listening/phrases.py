"""Measures the voice in each stretch of speech, and splits it where that may change."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from narrator.audio.clips import split, trimmed
from narrator.audio.thresholds import FRAME
from narrator.listening import thresholds
from narrator.messages import Clip
from narrator.speakers.activity import Activity
from narrator.speakers.features import STEP, Frames
from narrator.speakers.prints import VoicePrints
from narrator.speakers.samples import Sample, sample_of


@dataclass(frozen=True, eq=False)
class Phrase:
    """Speech that is surely all one person's."""

    clip: Clip
    sample: Sample
    change: float
    """How surely the segmentation model hears another voice begin with it, from 0 to 1."""


def phrases_in(clip: Clip, before: Any, prints: VoicePrints) -> Iterator[Phrase]:
    """`before` is the sound that led up to the clip."""
    speech = trimmed(clip, thresholds.LATE_ONSET)
    context = np.concatenate([before, clip.audio[: speech.start - clip.start]])
    context = context[len(context) % STEP :]
    activity = prints.features.activity(np.concatenate([context, speech.audio]))
    first = len(context) // STEP
    changes, activity = _changes(activity)[first:], activity[first:]
    frames = prints.features.frames(speech.audio)
    fits = _fits(speech, frames, prints)

    def between(part: Clip, start: int, end: int) -> Iterator[Phrase]:
        if place := _likeliest_change(changes[start:end], [each[start:end] for each in fits]):
            one, other = split(part, speech.start + (start + place) * STEP - part.start)
            yield from between(one, start, start + place)
            yield from between(other, start + place, end)
        else:
            audio = speech.audio[start * STEP : end * STEP]
            sample = sample_of(prints.features, audio, frames[start:end], activity[start:end])
            yield Phrase(part, sample, float(changes[start]))

    return between(clip, 0, len(frames.rows))


def _changes(activity: Activity) -> Any:
    """For each frame, how unlike the voice just after it is to the last voice before."""
    voices = activity.voices
    totals = np.pad(voices.cumsum(axis=0), ((1, 0), (0, 0)))
    spoken, span = totals.sum(axis=1), thresholds.CHANGE_FRAMES
    before = totals - totals[np.searchsorted(spoken, spoken - span)]
    after = totals[np.searchsorted(spoken, spoken + span).clip(max=len(voices))] - totals
    shares = [side / (side.sum(axis=1, keepdims=True) + 1) for side in (before, after)]
    return np.minimum(*((one - other).clip(0).sum(axis=1) for one, other in (shares, shares[::-1])))


def _fits(speech: Clip, frames: Frames, prints: VoicePrints) -> list[Any]:
    """Each has a row for each frame, of how well each voice or each seat accounts for it."""
    fits = []
    if contrast := prints.company.contrast:
        fits.append(contrast.fits(frames.rows) * frames.loud[:, None] / thresholds.VOICES_CHANGE)
    if speech.seats:
        powers = np.array([powers for _, powers in speech.seats]).T
        powers = powers[np.arange(len(frames.rows)) * STEP // FRAME] + 1e-12
        shares = powers / powers.sum(axis=1, keepdims=True)
        fits.append(shares * frames.loud[:, None] / thresholds.SEATS_CHANGE)
    return fits


def _likeliest_change(changes: Any, fits: list[Any]) -> int | None:
    """It is worth a look if it scores 1. Whether it is a new turn is decided later."""
    scores = changes / thresholds.MODEL_CHANGE
    for each in fits:
        before, total = each.cumsum(axis=0), each.sum(axis=0)
        scores = scores + before.max(axis=1) + (total - before).max(axis=1) - total.max()
    edge = thresholds.SHORTEST_PHRASE // STEP
    inside = scores[edge:-edge]
    return edge + int(inside.argmax()) if len(inside) and inside.max() > 1 else None
