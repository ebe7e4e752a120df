"""Names a speaker, by her seat's microphone if she has one, or else by her voice."""

from collections import deque
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from narrator.audio.clips import trimmed
from narrator.audio.seats import nearest_seat
from narrator.language.names import Names
from narrator.language.reader import reader_for
from narrator.language.typed import split_speaker
from narrator.listening import thresholds
from narrator.listening.turns import Turn
from narrator.messages import Clip, Context
from narrator.speakers.features import VoiceFeatures
from narrator.speakers.prints import VoicePrints
from narrator.speakers.samples import Sample


def player_called(name: str, names: Names) -> str | None:
    return split_speaker(f"{name}:", names)[0]


@lru_cache(maxsize=1)
def _as_a_whole(turn: Turn, features: VoiceFeatures) -> Sample:
    """The mean of a few scraps is less like her print than they are together."""
    if len(turn.phrases) == 1 or turn.sample.length > thresholds.LONGEST_PHRASE:
        return turn.sample
    speech = trimmed(turn.clip, thresholds.LATE_ONSET).audio
    return replace(turn.sample, statistics=features(speech))


class Speaker(NamedTuple):
    name: str | None
    label: str
    """For her voice, if she has no name."""
    seated: bool
    """Her own microphone heard her."""


class Seating:
    """Somebody with no microphone is loudest at her neighbour's, but fainter than its owner."""

    def __init__(self) -> None:
        self._levels: dict[str, deque[float]] = {}

    def owner(self, clip: Clip, names: Names, all_seated: bool, learn: bool) -> str | None:
        if not (seat := nearest_seat(clip)):
            return None
        level = float(np.percentile(dict(clip.seats)[seat], thresholds.LOUD_PERCENTILE))
        levels = self._levels.setdefault(seat, deque(maxlen=thresholds.SEAT_TURNS))
        hers = np.percentile(levels or [0], thresholds.LOUD_PERCENTILE)
        if learn:
            levels.append(level)
        faint = level < thresholds.FAINTEST_OWN * hers
        return player_called(seat, names) if all_seated or not faint else None


def who_spoke(
    turn: Turn, context: Context, prints: VoicePrints, seating: Seating, sound: Any = None
) -> Speaker:
    """With its sound, the turn is learnt from."""
    tips = {context.addressed: thresholds.WAS_ADDRESSED, context.asked: thresholds.WAS_ASKED}
    likely = {key: tips.get(name, 0) for key, name in context.speakers.items()}
    voice = prints.whose(_as_a_whole(turn, prints.features), sound, context.speakers, likely)
    by_voice = context.speakers.get(voice)
    names = reader_for(context.vocabulary).names
    seated = {player_called(seat, names) for seat, _ in turn.clip.seats if seat}
    all_seated = seated >= {person.name for person in names.people if person.plays}
    owner = seating.owner(turn.clip, names, all_seated, learn=sound is not None)
    name = by_voice if by_voice and by_voice not in seated else owner or by_voice
    return Speaker(name, "" if name else voice, bool(owner) and name == owner)
