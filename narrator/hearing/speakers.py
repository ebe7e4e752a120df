"""Voice prints: who spoke, if that is clear.

A print is a set of averaged features, from which no speech can be recovered. Each sample is also
learnt through made-up rooms and noise, to find the directions in which a voice does not vary, and
at two other speeds, which stand in for people who are not enrolled.
"""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
import soxr

from narrator.hearing.voice_features import VoiceFeatures
from narrator.messages import RATE
from narrator.paths import whole_or_absent

_log = logging.getLogger(__name__)
FORMAT = 1
_SPEEDS_AND_COPIES = ((1.0, 5), (0.86, 2), (1.16, 2))
_WINDOW, _STEP = 125, 40
_QUIETEST_SHARE = 35
_MOST_ROWS = 300
_LONGEST_SAMPLE = 30 * RATE
_SHORTEST_SAMPLE = RATE // 2
_ENOUGH = 5 * RATE
_SHRINKAGE = 0.3
# Noise makes every voice more alike, so the bar falls as a clip's range in decibels widens.
# These were set on the tuning half, to name under a tenth of strangers.
_RANGES, _LEAST_LIKENESSES = (16, 23, 33), (0.385, 0.32, 0.235)
_ALLOWANCE_WITHOUT_STRANGERS = 0.1
_LEAD = 0.06


@dataclass(frozen=True)
class _Model:
    centre: Any
    whitening: Any
    speakers: list[str]
    directions: Any


class VoicePrints:
    def __init__(self, features: VoiceFeatures, path: Path | None) -> None:
        self._features = features
        self._path = path
        self._rows: dict[str, list[Any]] = {}
        """For each speaker, a matrix for each speed."""
        self._heard: dict[str, int] = {}
        self._model: _Model | None = None
        if path and path.exists():
            self._load(path)

    def knows(self, who: str) -> bool:
        return self._heard.get(who, 0) >= _ENOUGH

    def learn(self, who: str, *samples: Any) -> None:
        audio = np.concatenate(samples)[:_LONGEST_SAMPLE]
        if len(audio) < _SHORTEST_SAMPLE:
            return
        chance = np.random.default_rng(len(audio))
        rows = [
            np.array(
                [
                    row
                    for copy in _copies(soxr.resample(audio, 1, speed), copies, chance)
                    for row in self._windows(copy)
                ]
            )
            for speed, copies in _SPEEDS_AND_COPIES
        ]
        rows = (
            [np.vstack(pair) for pair in zip(self._rows[who], rows, strict=True)]
            if who in self._rows
            else rows
        )
        self._rows[who] = [
            matrix[np.sort(chance.permutation(len(matrix))[:_MOST_ROWS])] for matrix in rows
        ]
        self._heard[who] = self._heard.get(who, 0) + len(audio)
        self._changed()

    def forget(self, who: str | None) -> None:
        for known in [who] if who else list(self._rows):
            self._rows.pop(known, None)
            self._heard.pop(known, None)
        self._changed()

    def only(self, speakers: list[str]) -> "VoicePrints":
        """An unsaved copy that has just these speakers."""
        copy = VoicePrints(self._features, None)
        copy._rows = {who: self._rows[who] for who in speakers}
        copy._heard = {who: self._heard[who] for who in speakers}
        return copy

    def ranking(self, audio: Any) -> list[tuple[float, str]]:
        """By how much each speaker clears the bar, best first."""
        if len(audio) < _SHORTEST_SAMPLE or not any(map(self.knows, self._rows)):
            return []
        model = self._model = self._model or self._fit()
        features, loudness = self._features(audio[-_LONGEST_SAMPLE:])
        voice = (_pooled(features, loudness) - model.centre) @ model.whitening
        quiet, loud = np.percentile(loudness, (10, 90))
        bar = np.interp(10 * np.log10(loud / quiet), _RANGES, _LEAST_LIKENESSES)
        margins = model.directions @ voice / np.linalg.norm(voice) - bar
        return sorted(zip(margins.tolist(), model.speakers, strict=True), reverse=True)

    def identify(self, audio: Any, everyone_enrolled: bool = False) -> str | None:
        (best, who), (second, _), *_ = [*self.ranking(audio), (-9.0, ""), (-9.0, "")]
        likely = best > -_ALLOWANCE_WITHOUT_STRANGERS * everyone_enrolled
        alone = second < 0 and best - second > _LEAD  # two who clear the bar spoke at once
        return who if likely and alone and self.knows(who) else None

    def _windows(self, audio: Any) -> Iterator[Any]:
        features, loudness = self._features(audio)
        for start in range(0, max(1, len(features) - _WINDOW + 1), _STEP):
            yield _pooled(features[start : start + _WINDOW], loudness[start : start + _WINDOW])

    def _fit(self) -> _Model:
        classes = [matrix for matrices in self._rows.values() for matrix in matrices]
        centre = np.mean([matrix.mean(axis=0) for matrix in classes], axis=0)
        residuals = np.vstack([matrix - matrix.mean(axis=0) for matrix in classes])
        spread = residuals.std(axis=0) + 1e-4
        spread += 0.2 * np.median(spread)
        residuals /= spread
        variances, axes = np.linalg.eigh(residuals.T @ residuals / len(residuals))
        whitening = axes / np.sqrt(np.maximum(variances, 0) + _SHRINKAGE) / spread[:, None]
        means = (
            np.array([matrices[0].mean(axis=0) - centre for matrices in self._rows.values()])
            @ whitening
        )
        return _Model(
            centre,
            whitening,
            list(self._rows),
            means / np.linalg.norm(means, axis=1, keepdims=True),
        )

    def _changed(self) -> None:
        self._model = None
        if not self._path:
            return
        arrays = {
            f"{who} {n}": matrix
            for who, rows in self._rows.items()
            for n, matrix in enumerate(rows)
        }
        try:
            if not arrays:
                self._path.unlink(missing_ok=True)
                return
            with whole_or_absent(self._path) as draft:
                heard = list(self._heard.values())
                np.savez(
                    draft,
                    format=FORMAT,
                    model=self._features.name,
                    who=list(self._heard),
                    heard=heard,
                    **arrays,
                )
        except OSError as error:
            _log.error("Cannot write %s: %s", self._path, error)

    def _load(self, path: Path) -> None:
        try:
            with np.load(path) as saved:
                if (saved["format"], saved["model"]) != (FORMAT, self._features.name):
                    raise ValueError(f"they were made with the model {saved['model']}")
                heard = dict(zip(saved["who"].tolist(), saved["heard"].tolist(), strict=True))
                self._rows = {
                    who: [saved[f"{who} {n}"] for n in range(len(_SPEEDS_AND_COPIES))]
                    for who in heard
                }
                self._heard = heard
        except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
            _log.warning(
                "Cannot use the voice prints in %s (%s). That file is left as it is.", path, error
            )
            self._path = None


def _pooled(features: Any, loudness: Any) -> Any:
    return (
        features[loudness >= np.percentile(loudness, _QUIETEST_SHARE)]
        .mean(axis=0)
        .astype(np.float32)
    )


def _copies(audio: Any, count: int, chance: np.random.Generator) -> Iterator[Any]:
    """The sample itself, then copies with an echo and with babble or a coloured hum."""
    yield audio
    length = len(audio)
    size = 1 << (length + RATE // 4).bit_length()
    for number in range(1, count):
        response = chance.normal(size=RATE // 4) * np.exp(
            -np.arange(RATE // 4) / chance.uniform(200, 900)
        )
        response *= chance.uniform(0.3, 1.2) / np.linalg.norm(response)
        response[0] = 1
        room = np.fft.rfft(response, size)
        speech = np.fft.irfft(np.fft.rfft(audio, size) * room)[:length]
        if number % 2:
            voices = (
                soxr.resample(speech[::-1].copy(), 1, speed)
                for speed in chance.uniform(0.6, 1.6, 6)
            )
            noise = np.sum(
                [np.resize(np.roll(voice, chance.integers(length)), length) for voice in voices],
                axis=0,
            )
            colour = room
        else:
            noise = chance.normal(size=length)
            colour = 1 / (1 + np.fft.rfftfreq(size, 1 / RATE) / 500) ** chance.uniform(0.3, 1.6)
        noise = np.fft.irfft(np.fft.rfft(noise, size) * colour)[:length]
        ratio = (
            np.square(speech).sum()
            / (np.square(noise).sum() + 1e-9)
            / 10 ** chance.uniform(0.5, 2.2)
        )
        yield (speech + noise * np.sqrt(ratio)).astype(np.float32)
