"""Names a speaker, by her seat's microphone if she has one, or else by her voice."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from narrator.audio.clips import trimmed
from narrator.audio.seats import nearest_seat
from narrator.language.names import Names
from narrator.language.reader import reader_for
from narrator.language.typed import split_speaker
from narrator.listening import thresholds
from narrator.listening.turns import Turn
from narrator.messages import Context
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


def is_seated(speaker: str | None, turn: Turn, context: Context) -> bool:
    """Whether it was her own microphone that heard the turn."""
    seat = nearest_seat(turn.clip)
    names = reader_for(context.vocabulary).names
    return bool(speaker and seat and player_called(seat, names) == speaker)


def who_spoke(
    turn: Turn, context: Context, prints: VoicePrints, sound: Any = None
) -> tuple[str | None, str]:
    """Her name, or else a label for her voice. With its sound, the turn is learnt from."""
    tips = {context.addressed: thresholds.WAS_ADDRESSED, context.asked: thresholds.WAS_ASKED}
    likely = {key: tips.get(name, 0) for key, name in context.speakers.items()}
    voice = prints.whose(_as_a_whole(turn, prints.features), sound, context.speakers, likely)
    by_voice = context.speakers.get(voice)
    names = reader_for(context.vocabulary).names
    seated = {seat: player_called(seat, names) for seat, _ in turn.clip.seats if seat}
    seat = nearest_seat(turn.clip) or ""
    # Somebody with no microphone of her own is loudest at her neighbour's.
    unseated = by_voice and by_voice not in seated.values()
    speaker = by_voice if unseated else seated.get(seat) or by_voice
    return speaker, "" if speaker else voice
