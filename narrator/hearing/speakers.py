"""Voice prints: who spoke, if that is clear.

A print is a few sets of averaged statistics, from which no speech can be recovered.
"""

import logging
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
import soxr

from narrator.hearing.made_up_rooms import in_a_made_up_room
from narrator.hearing.voice_bar import Bar, Print
from narrator.hearing.voice_features import VoiceFeatures, clarity, dynamic_range
from narrator.messages import RATE
from narrator.paths import whole_or_absent

_log = logging.getLogger(__name__)
FORMAT = 1
_SHORTEST_SAMPLE, _LONGEST_SAMPLE = RATE // 2, 30 * RATE
_LONGEST_CLIP = 12 * RATE
_ENOUGH = 5 * RATE
_MOST_WEIGHT = 60 * RATE  # so that a print goes on following its speaker
_MOST_ROOMS, _MOST_IN_ROOMS = 8, 120 * RATE
_STAND_IN_SPEEDS = (0.86, 1.16)
_LEAD = 0.04


class VoicePrints:
    def __init__(self, features: VoiceFeatures, path: Path | None) -> None:
        self._features = features
        self._path = path
        self._prints: dict[str, Print] = {}
        self._bar: Bar | None = None
        if path and path.exists():
            self._load(path)

    def knows(self, who: str) -> bool:
        return who in self._prints and self._prints[who].heard >= _ENOUGH

    def learn(self, who: str, *samples: Any) -> None:
        audio = np.concatenate(samples)[:_LONGEST_SAMPLE]
        if len(audio) < _SHORTEST_SAMPLE:
            return
        chance = np.random.default_rng(len(audio))
        rooms = range(min(_MOST_ROOMS, _MOST_IN_ROOMS // len(audio)))
        copies = (in_a_made_up_room(audio, [audio], chance) for _ in rooms)
        stand_ins = (soxr.resample(audio, 1, speed) for speed in _STAND_IN_SPEEDS)
        new = Print(
            np.mean([self._features(copy) for copy in copies], axis=0),
            np.array([self._features(stand_in) for stand_in in stand_ins]),
            len(audio),
            dynamic_range(audio),
        )
        self._prints[who] = _merged(self._prints[who], new) if who in self._prints else new
        self._changed()

    def forget(self, who: str | None) -> None:
        for known in [who] if who else list(self._prints):
            self._prints.pop(known, None)
        self._changed()

    def only(self, speakers: list[str]) -> "VoicePrints":
        """An unsaved copy that has just these speakers."""
        copy = VoicePrints(self._features, None)
        copy._prints = {who: self._prints[who] for who in speakers}
        return copy

    def ranking(self, audio: Any) -> list[tuple[float, str]]:
        """By how much each speaker clears the bar, best first."""
        if len(audio) < _SHORTEST_SAMPLE or not any(map(self.knows, self._prints)):
            return []
        self._bar = self._bar or Bar(list(self._prints.values()), self._features.background)
        audio = audio[-_LONGEST_CLIP:]
        margins = self._bar.margins(self._features(audio), len(audio), clarity(audio))
        return sorted(zip(margins.tolist(), self._prints, strict=True), reverse=True)

    def identify(self, audio: Any) -> str | None:
        (best, who), (second, _), *_ = [*self.ranking(audio), (-9.0, ""), (-9.0, "")]
        # The further the runner-up clears the bar too, the more alike the two voices are.
        ahead = best - second > _LEAD + max(0, second)
        if best <= 0 or not ahead or not self.knows(who):
            return None
        return who if best > self._cost_of_overlap(audio[-_LONGEST_CLIP:], second > 0) else None

    def _cost_of_overlap(self, audio: Any, like_two: bool) -> float:
        """Babble passes for a little overlap, so a little only raises the bar."""
        clear = clarity(audio)
        harmless, most = 0.12 - 0.07 * clear, 0.3 - 0.1 * clear
        costs = (0, 0.1 + 0.05 * clear)
        overlap = self._features.overlap(audio)
        if like_two and overlap > harmless:
            return np.inf
        return float(np.interp(overlap, (harmless, most), costs, right=np.inf))

    def _changed(self) -> None:
        self._bar = None
        if not self._path:
            return
        prints = self._prints.values()
        try:
            if not prints:
                self._path.unlink(missing_ok=True)
                return
            with whole_or_absent(self._path) as draft:
                np.savez(
                    draft,
                    format=FORMAT,
                    model=self._features.name,
                    who=list(self._prints),
                    voices=[each.voice for each in prints],
                    stand_ins=[each.stand_ins for each in prints],
                    heard=[each.heard for each in prints],
                    decibels=[each.decibels for each in prints],
                )
        except OSError as error:
            _log.error("Cannot write %s: %s", self._path, error)

    def _load(self, path: Path) -> None:
        try:
            with np.load(path) as saved:
                if (saved["format"], saved["model"]) != (FORMAT, self._features.name):
                    raise ValueError(f"they were made with another model: {saved['model']}")
                voices, stand_ins = saved["voices"], saved["stand_ins"]
                if {voices.shape[-1], stand_ins.shape[-1]} != {self._features.background.size}:
                    raise ValueError("they are of the wrong size")
                who, heard, decibels = (saved[key].tolist() for key in ("who", "heard", "decibels"))
            prints = map(Print, voices, stand_ins, heard, decibels)
            self._prints = dict(zip(who, prints, strict=True))
        except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
            _log.warning(
                "Cannot use the voice prints in %s (%s). That file is left as it is.", path, error
            )
            self._path = None


def _merged(old: Print, new: Print) -> Print:
    share = new.heard / (new.heard + min(old.heard, _MOST_WEIGHT))
    return Print(
        old.voice + share * (new.voice - old.voice),
        old.stand_ins + share * (new.stand_ins - old.stand_ins),
        old.heard + new.heard,
        old.decibels + share * (new.decibels - old.decibels),
    )
