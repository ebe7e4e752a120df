"""Voice prints: who spoke, if that is clear.

A print is a few sets of averaged statistics, from which no speech can be recovered.
"""

import logging
from collections.abc import Callable, Collection, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import starmap
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
import soxr

from narrator.messages import GM
from narrator.paths import whole_or_absent
from narrator.speakers import thresholds
from narrator.speakers.acting import acted
from narrator.speakers.augmentation import in_a_made_up_room
from narrator.speakers.background import Background
from narrator.speakers.features import SPECTRUM, WITH_LAYER, VoiceFeatures, clarity, dynamic_range
from narrator.speakers.measurements import Measurements, checksum_of
from narrator.speakers.scoring import Bar, Print
from narrator.speakers.strangers import Strangers

_log = logging.getLogger(__name__)
FORMAT = 1


class VoicePrints:
    def __init__(self, features: VoiceFeatures, path: Path | None) -> None:
        self.has_a_seat: Callable[[str], bool] = lambda who: False
        """Whose own microphone names her, so that she need not introduce herself."""
        self._features = features
        self._path = path
        self._prints: dict[str, Print] = {}
        """Replaced and never changed, since the listening thread reads it while the game learns."""
        self._bar: tuple[dict[str, Print], Bar] | None = None
        self._measured = Measurements()
        if path and path.exists():
            self._load(path)
        self._strangers = Strangers(self._features.background)

    def label(self, audio: Any) -> str:
        if len(audio) < thresholds.SHORTEST_SAMPLE:
            return ""
        return self._strangers.label(self._measured(self._features, audio), audio)

    def adopt(self, who: str, label: str) -> None:
        if (sound := self._strangers.sound_of(label)) is not None:
            self.learn(who, sound)

    def knows(self, who: str) -> bool:
        return self.has_a_seat(who) or self._has_enough(who)

    def _has_enough(self, who: str) -> bool:
        known = self._prints.get(who)
        return known is not None and known.heard >= thresholds.ENOUGH

    def learn(self, who: str, *samples: Any) -> None:
        audio = np.concatenate(samples)[: thresholds.LONGEST_SAMPLE]
        if len(audio) < thresholds.SHORTEST_SAMPLE:
            return
        if self._has_enough(who) and len(audio) < thresholds.ENOUGH:
            self.confirm(who, audio)
            return
        new, old = self._print_of(audio), self._prints.get(who)
        self._prints = self._prints | {who: _merged(old, new) if old else new}
        self._save()

    def _print_of(self, audio: Any) -> Print:
        chance = np.random.default_rng(len(audio))
        pieces = np.array_split(audio, max(1, round(len(audio) / thresholds.PIECE)))

        def in_rooms(sounds: Iterable[Any]) -> Any:
            copies = (in_a_made_up_room(sound, [audio], chance) for sound in sounds)
            return np.mean([self._features(copy) for copy in copies], axis=0)

        kinds = (
            self._features(audio),
            in_rooms((pieces * 3)[: thresholds.MOST_IN_ROOMS]),
            in_rooms(acted(piece, chance) for piece in (pieces * 4)[: thresholds.MOST_ACTED]),
        )
        opening = np.concatenate(pieces[:2])
        stand_ins = (soxr.resample(opening, 1, speed) for speed in thresholds.STAND_IN_SPEEDS)
        return Print(
            np.average(kinds, axis=0, weights=thresholds.SHARES).astype(np.float32),
            np.array([self._features(stand_in) for stand_in in stand_ins]),
            len(audio),
            dynamic_range(audio),
        )

    def confirm(self, who: str, audio: Any) -> None:
        """Learns from a move that stood as hers. Any other print that learnt it gives it back."""
        prints = self._without(audio)
        if who in prints and len(audio) >= thresholds.SHORTEST_MOVE:
            moves = (
                *prints[who].moves,
                (checksum_of(audio), self._measured(self._features, audio)),
            )
            prints[who] = replace(prints[who], moves=moves[-thresholds.MOST_MOVES :])
        self._prints = prints
        self._save()

    def unlearn(self, audio: Any) -> None:
        self._prints = self._without(audio)
        self._save()

    def _without(self, audio: Any) -> dict[str, Print]:
        checksum = checksum_of(audio)
        return {
            who: replace(known, moves=tuple(move for move in known.moves if move[0] != checksum))
            for who, known in self._prints.items()
        }

    def measure(self, audio: Any) -> None:
        """Does the work of naming a clip, on two threads, since a reply may be waiting on it."""
        if self._can_name(audio):
            with ThreadPoolExecutor(1) as helper:
                helper.submit(self._measured, self._features.overlap, audio)
                self._measured(self._features, audio)

    def _can_name(self, audio: Any) -> bool:
        return len(audio) >= thresholds.SHORTEST_SAMPLE and any(map(self._has_enough, self._prints))

    def forget(self, who: str | None) -> None:
        self._prints = {key: each for key, each in self._prints.items() if who and key != who}
        self._save()

    def only(self, speakers: list[str]) -> "VoicePrints":
        """An unsaved copy that has just these speakers."""
        copy = VoicePrints(self._features, None)
        copy._prints = {who: self._prints[who] for who in speakers}
        return copy

    def ranking(self, audio: Any) -> list[tuple[float, str]]:
        """By how much each speaker clears the bar, best first."""
        prints = self._prints
        if not self._can_name(audio):
            return []
        if not self._bar or self._bar[0] is not prints:
            self._bar = prints, Bar(list(prints.values()), self._features.background)
        margins = self._bar[1].margins(
            self._measured(self._features, audio), len(audio), self._measured(clarity, audio)
        )
        return sorted(zip(margins.tolist(), prints, strict=True), reverse=True)

    def identify(
        self, audio: Any, table: Collection[str] = (), asked: str | None = None
    ) -> str | None:
        """`table` is everybody who may be speaking, if that is known."""
        ranked = [
            (m + thresholds.WAS_ASKED * (who == asked), who) for m, who in self.ranking(audio)
        ]
        if not ranked or not self._bar:
            return None
        (best, who), (second, _), *_ = [*sorted(ranked, reverse=True), (-9.0, "")]
        if best - second <= self._bar[1].lead + thresholds.TWINS * max(0, second):
            return None
        if strangers := [key for key in table if not self._has_enough(key)]:
            best += thresholds.ALL_BUT_THE_GM if strangers == [GM] else thresholds.A_PLAYER_UNKNOWN
        elif table:
            best += thresholds.ALL_KNOWN
        if best <= 0 or not self._has_enough(who):
            return None
        return who if best > self._cost_of_overlap(audio, second > 0) else None

    def _cost_of_overlap(self, audio: Any, like_two: bool) -> float:
        limits = (thresholds.HARMLESS_OVERLAP, thresholds.MOST_OVERLAP, thresholds.OVERLAP_COST)
        clear = self._measured(clarity, audio)
        harmless, most, cost = (np.interp(clear, (0, 1), ends) for ends in limits)
        overlap = self._measured(self._features.overlap, audio)
        if like_two and overlap > harmless:
            return np.inf
        return float(np.interp(overlap, (harmless, most), (0, cost), right=np.inf))

    def _save(self) -> None:
        if not self._path:
            return
        prints = self._prints.values()
        moves = [(who, *move) for who, each in self._prints.items() for move in each.moves]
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
                    movers=[who for who, _, _ in moves],
                    checksums=[checksum for _, checksum, _ in moves],
                    moves=[statistics for _, _, statistics in moves],
                )
        except OSError as error:
            _log.error("Cannot write %s: %s", self._path, error)

    def _load(self, path: Path) -> None:
        try:
            with np.load(path) as saved:
                if saved["format"] != FORMAT or saved["model"] not in (SPECTRUM, WITH_LAYER):
                    raise ValueError(f"they were made with another model: {saved['model']}")
                voices, stand_ins = saved["voices"], saved["stand_ins"]
                size = Background(with_layer=saved["model"] == WITH_LAYER).size
                if {voices.shape[-1], stand_ins.shape[-1]} != {size}:
                    raise ValueError("they are of the wrong size")
                # Either engine can use the other's prints, by the spectrum that they all hold.
                if saved["model"] == SPECTRUM:
                    self._features = self._features.spectrum_alone()
                size = self._features.background.size
                voices, stand_ins = voices[..., :size], stand_ins[..., :size]
                who, heard, decibels = (saved[key].tolist() for key in ("who", "heard", "decibels"))
                columns = (saved.get(key, ()) for key in ("movers", "checksums", "moves"))
                moves = [(by, int(n), row[:size]) for by, n, row in zip(*columns, strict=True)]
            if any(len(row) != size for _, _, row in moves):
                raise ValueError("they are of the wrong size")
            own = [tuple((n, row) for by, n, row in moves if by == key) for key in who]
            prints = starmap(Print, zip(voices, stand_ins, heard, decibels, own, strict=True))
            self._prints = dict(zip(who, prints, strict=True))
        except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
            _log.warning(
                "Cannot use the voice prints in %s (%s). That file is left as it is.", path, error
            )
            self._path = None


def _merged(old: Print, new: Print) -> Print:
    share = new.heard / (new.heard + min(old.heard, thresholds.MOST_WEIGHT))
    return Print(
        old.voice + share * (new.voice - old.voice),
        old.stand_ins + share * (new.stand_ins - old.stand_ins),
        old.heard + new.heard,
        old.decibels + share * (new.decibels - old.decibels),
        old.moves,
    )
