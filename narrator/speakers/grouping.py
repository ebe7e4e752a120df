"""Sorts turns that have no name into voices.

One turn says little about another, so they are sorted afresh each time, likest first. An early
mistake then lasts only until more has been heard.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from narrator.messages import RATE
from narrator.speakers import thresholds
from narrator.speakers.samples import Sample, reliability


def grouped(samples: Sequence[Sample], whitener: Any) -> list[list[int]]:
    """The places of each voice's samples."""
    lengths = np.array([sample.length / RATE for sample in samples])
    directions = np.array([sample.direction / sample.reliability for sample in samples])
    frames = np.array([sample.frame for sample in samples])
    frames = (frames - np.average(frames, axis=0, weights=lengths)) @ whitener.T
    products = directions @ directions.T, frames @ frames.T
    groups = np.diag(lengths)
    while len(groups) > 1:
        odds = _odds_of_one_voice(groups, *products)
        np.fill_diagonal(odds, -np.inf)
        if odds.max() < 0:
            break
        one, other = divmod(int(odds.argmax()), len(groups))
        groups[one] += groups[other]
        groups = np.delete(groups, other, axis=0)
    return [np.flatnonzero(group).tolist() for group in groups]


def _odds_of_one_voice(groups: Any, directions: Any, frames: Any) -> Any:
    seconds = groups.sum(axis=1)
    shares, sure = groups / seconds[:, None], reliability(seconds)
    directions, frames = (shares @ products @ shares.T for products in (directions, frames))
    distances = np.add.outer(frames.diagonal(), frames.diagonal()) - 2 * frames
    signs = {
        "always": 1,
        "long": np.outer(sure, sure),
        "likeness": _cosines(directions),
        "frames": _cosines(frames),
        "distance": np.log(distances.clip(1e-6)),
    }
    return sum(thresholds.ONE_VOICE[name] * value for name, value in signs.items())


def _cosines(products: Any) -> Any:
    return products / np.sqrt(np.outer(products.diagonal(), products.diagonal()) + 1e-12)
