"""Tells the evening's voices apart frame by frame, which is enough for a single word.

All the voices are in one room, so whatever words do to a frame there can be learnt and discounted.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from narrator.speakers import thresholds
from narrator.speakers.samples import Sample


class Whitener:
    def __init__(self) -> None:
        self.matrix: Any = None
        self._products: Any = 0
        self._frames = self._fitted_to = 0

    def learn(self, sample: Sample) -> None:
        scatter = np.vstack(sample.scatter)
        self._products += scatter.T @ scatter
        self._frames += len(scatter)
        if self._frames > thresholds.REFIT_AT * self._fitted_to:
            covariance = self._products / self._frames
            spread = np.sqrt(np.diag(covariance))
            spread += 0.01 * spread.mean() + 1e-9
            doubt = thresholds.SHRINKAGE + thresholds.FEW_FRAMES / self._frames
            shrunk = covariance / np.outer(spread, spread) + doubt * np.eye(len(spread))
            self.matrix = (np.linalg.inv(np.linalg.cholesky(shrunk)) / spread).astype(np.float32)
            self._fitted_to = self._frames


class Contrast:
    """Between two or more voices."""

    def __init__(self, whitener: Any, voices: Sequence[Sample]) -> None:
        frames = np.array([voice.frame for voice in voices])
        self._whitener, self._centre = whitener, frames.mean(axis=0)
        self._places = (frames - self._centre) @ whitener.T
        self._reaches = np.linalg.norm(self._places, axis=1) + 1e-6
        self._axes = self._places @ whitener

    def fits(self, frames: Any) -> Any:
        """For each frame, a log likelihood under each voice."""
        return (frames - self._centre) @ self._axes.T - self._reaches**2 / 2

    def likenesses(self, frame: Any) -> Any:
        """Cosines, which are all low for a voice that is none of these."""
        place = self._whitener @ (frame - self._centre)
        cosines = self._places @ place / self._reaches / (np.linalg.norm(place) + 1e-6)
        # Between a man and a woman alone, any other man is very like the first.
        return cosines * min(1, (len(cosines) - 1) / (thresholds.ENOUGH_VOICES - 1))
