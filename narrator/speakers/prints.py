"""Voice prints: who spoke, if that is clear.

A print is a few sets of averaged statistics, from which no speech can be recovered.
"""

import logging
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from itertools import starmap
from math import log1p
from pathlib import Path
from typing import Any
from zipfile import BadZipFile
from zlib import crc32

import numpy as np
import soxr

from narrator.paths import whole_or_absent
from narrator.speakers import thresholds
from narrator.speakers.acting import acted
from narrator.speakers.augmentation import in_a_made_up_room
from narrator.speakers.background import Background
from narrator.speakers.company import ANOTHER, Company, clearly
from narrator.speakers.features import SPECTRUM, WITH_LAYER, VoiceFeatures, dynamic_range
from narrator.speakers.samples import Sample, sample_of
from narrator.speakers.scoring import Bar, Print

_log = logging.getLogger(__name__)
FORMAT = 1


class VoicePrints:
    def __init__(self, features: VoiceFeatures, path: Path | None) -> None:
        self.has_a_seat: Callable[[str], bool] = lambda who: False
        """Whose own microphone names her, so that she need not introduce herself."""
        self.features = features
        self._path = path
        self._prints: dict[str, Print] = {}
        """Replaced and never changed, since the listening thread reads it while the game learns."""
        self._bar: tuple[dict[str, Print], Bar] | None = None
        self.company = Company(self.margins)
        self._adopted: dict[str, str] = {}
        """Whose each label has been said to be."""
        if path and path.exists():
            self._load(path)

    def adopt(self, who: str, label: str) -> None:
        """Names one of the evening's voices."""
        others = {old: key for old, key in self._adopted.items() if key != who}
        self._adopted = others | {label: who}

    def catch_up(self) -> None:
        """Makes the print of one adopted voice that has said enough. It takes about a second."""
        for label, who in self._adopted.items():
            sounds = self.company.sounds(label)
            if sounds and (self._has_enough(who) or sum(map(len, sounds)) >= thresholds.ENOUGH):
                if not self._has_enough(who):
                    self.learn(who, *sounds)
                self.company.place(label, who)
                return

    def knows(self, who: str) -> bool:
        return self.has_a_seat(who) or self._has_enough(who) or self._is_being_learnt(who)

    def _is_being_learnt(self, who: str) -> bool:
        return any(
            key == who and self.company.sounds(label) for label, key in self._adopted.items()
        )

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
            return np.mean([self.features(copy) for copy in copies], axis=0)

        kinds = (
            self.features(audio),
            in_rooms((pieces * 3)[: thresholds.MOST_IN_ROOMS]),
            in_rooms(acted(piece, chance) for piece in (pieces * 4)[: thresholds.MOST_ACTED]),
        )
        opening = np.concatenate(pieces[:2])
        stand_ins = (soxr.resample(opening, 1, speed) for speed in thresholds.STAND_IN_SPEEDS)
        return Print(
            np.average(kinds, axis=0, weights=thresholds.SHARES).astype(np.float32),
            np.array([self.features(stand_in) for stand_in in stand_ins]),
            len(audio),
            dynamic_range(audio),
        )

    def confirm(self, who: str, audio: Any) -> None:
        """Learns from a move that stood as hers. Any other print that learnt it gives it back."""
        prints = self._without(audio)
        if who in prints and len(audio) >= thresholds.SHORTEST_MOVE:
            statistics = self.features(audio[-thresholds.LONGEST_CLIP :])
            moves = (*prints[who].moves, (_checksum_of(audio), statistics))
            prints[who] = replace(prints[who], moves=moves[-thresholds.MOST_MOVES :])
        self._prints = prints
        self._save()

    def unlearn(self, audio: Any) -> None:
        self._prints = self._without(audio)
        self._save()

    def _without(self, audio: Any) -> dict[str, Print]:
        checksum = _checksum_of(audio)
        return {
            who: replace(known, moves=tuple(move for move in known.moves if move[0] != checksum))
            for who, known in self._prints.items()
        }

    def forget(self, who: str | None) -> None:
        self._prints = {key: each for key, each in self._prints.items() if who and key != who}
        self._adopted = {label: key for label, key in self._adopted.items() if who and key != who}
        self.company.forget(who)
        self._save()

    def only(self, speakers: list[str]) -> "VoicePrints":
        """An unsaved copy that has just these speakers."""
        copy = VoicePrints(self.features, None)
        copy._prints = {who: self._prints[who] for who in speakers}
        return copy

    def margins(self, sample: Sample) -> dict[str, float]:
        """By how much it clears the bar, for each print that has heard enough."""
        prints = self._prints
        if not any(map(self._has_enough, prints)):
            return {}
        if not self._bar or self._bar[0] is not prints:
            self._bar = prints, Bar(list(prints.values()), self.features.background)
        margins = zip(prints, self._bar[1].margins(sample).tolist(), strict=True)
        return {who: margin for who, margin in margins if self._has_enough(who)}

    def whose(
        self,
        sample: Sample,
        sound: Any = None,
        table: Collection[str] = (),
        likely: Mapping[str, float] = {},
    ) -> str:
        """A print's key, or else a label, or nothing if it is unclear.

        With its `sound`, the turn is over and is learnt from. `table` is everybody who plays, and
        `likely` has the log odds that the conversation gives some of them.
        """
        prior = self.company.wariness + log1p(sum(not self._has_enough(who) for who in table))
        prior += thresholds.BY_SPECTRUM_ALONE * (self.features.name == SPECTRUM)
        chances = self.company.chances(sample, {**likely, ANOTHER: prior})
        who = clearly(chances) if sound is None else self.company.learn(sample, sound, chances)
        return self._adopted.get(who, who)

    def identify(self, audio: Any, table: Collection[str] = ()) -> str | None:
        """Which print a recording of one turn is in. It is heard as a part of the evening."""
        if len(audio) < thresholds.SHORTEST_SAMPLE:
            return None
        audio = audio[-thresholds.LONGEST_CLIP :]
        who = self.whose(sample_of(self.features, audio), audio, table)
        return who if who in self._prints else None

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
                    model=self.features.name,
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
                    self.features = self.features.spectrum_alone()
                size = self.features.background.size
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


def _checksum_of(audio: Any) -> int:
    return crc32(audio.tobytes())


def _merged(old: Print, new: Print) -> Print:
    share = new.heard / (new.heard + min(old.heard, thresholds.MOST_WEIGHT))
    return Print(
        old.voice + share * (new.voice - old.voice),
        old.stand_ins + share * (new.stand_ins - old.stand_ins),
        old.heard + new.heard,
        old.decibels + share * (new.decibels - old.decibels),
        old.moves,
    )
