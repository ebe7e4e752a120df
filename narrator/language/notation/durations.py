"""Reads a length of time, as "an hour and a half" or "1:30:00", or a time of day."""

import re
from typing import Any

from narrator.grammar.word_lists import phrases, spellings
from narrator.language.numbers import is_number, with_numbers
from narrator.messages import Slots

_MINUTE, _HALF_DAY = 60, 12 * 60


def read_duration(text: str) -> list[Slots]:
    """`seconds`, or as `at` each time of day that the words could mean."""
    text = re.sub(r"(?i)\b(at \d\d?)\.(\d\d)\b|\b(\d\d?)\.(\d\d)(?= ?[ap]\.?m)", r"\1\3:\2\4", text)
    text = re.sub(r"(?i)\ba second (?=timer|alarm|countdown|one)", "", text)  # that is, another
    items = with_numbers(re.sub(r"(?i)(?<![a-z])([ap])\.? ?m\b", r" \1m", text))
    if times := _times_of_day(items):
        return [{"at": [f"{minute // 60}:{minute % 60:02}" for minute in times]}]
    if written := re.search(r"\b(?:(\d\d?):)?(\d{1,3}):([0-5]\d)\b( ?h)?", text):
        hours, minutes, seconds = (int(part or 0) for part in written.groups()[:3])
        total = (hours * _MINUTE + minutes) * _MINUTE + seconds
        return [{"seconds": total * (_MINUTE if written[4] and not hours else 1)}]
    return _length(items)


def _length(items: list[Any]) -> list[Slots]:
    """A number with no unit is of the next smaller one, as in "one hour thirty", or of minutes."""
    total, pending, unit, unit_at, bare = 0.0, None, 0, 0, None
    for at, item in enumerate(items):
        if is_number(item):
            pending = bare = -item if items[at - 1 : at] == ["minus"] else item
        elif item in spellings("fractions"):
            share = float(spellings("fractions")[item])
            if items[max(0, at - 2) : at] == ["and", "a"] and pending is None:
                total += share * unit  # "an hour and a half"
            else:
                pending = (
                    (pending or 0) + share
                    if "and" in items[max(0, at - 2) : at]
                    else share * (pending or 1)
                )
        elif item in spellings("seconds") and (pending is not None or items[at - 1] in ("a", "an")):
            unit, unit_at = int(spellings("seconds")[item]), at
            total, pending = total + unit * (1 if pending is None else pending), None
        elif item in spellings("amounts") and item not in ("a", "an", "no", "nothing"):
            pending = int(spellings("amounts")[item])
    if not unit:
        return [] if bare is None else [{"seconds": round(bare * _MINUTE)}]
    rest = next((item for item in items[unit_at + 1 :] if item != "and"), None)
    if rest and is_number(rest) and rest < _MINUTE:
        total += rest * (unit // _MINUTE)
    return [{"seconds": round(total)}]


def _times_of_day(items: list[Any]) -> list[int]:
    """In minutes from midnight. Without "am" or "pm", an hour comes round twice."""
    said = " ".join(str(spellings("named_hours").get(item, item)) for item in items)
    said = re.sub(r"\bquarter(?= (past|after|to) \d)", "15", said)
    said = re.sub(r"\bhalf(?: past)?(?= \d)", "30 past", said)
    found = re.search(
        r"(?<![\d.])(?:(\d+) (?:minutes? )?(past|after|to) )?(\d+)(?: (?:oh |0 )?(\d+))?", said
    )
    if not found:
        return []
    before, after = said[: found.start()].split(), said[found.end() :].split()
    half = next((h for word in after[:3] if (h := spellings("halves_of_the_day").get(word))), "")
    offset, way, hour, minute = int(found[1] or 0), found[2], int(found[3]), int(found[4] or 0)
    cued = phrases("before_a_time").ending(before, len(before)) or after[:1] in (["oclock"], ["o"])
    is_length = any(word in spellings("seconds") for word in after[:3])
    if is_length or not (half or way or cued) or hour > 24 or max(offset, minute) >= _MINUTE:
        return []
    minute += hour * _MINUTE + (-offset if way == "to" else offset)
    if not 0 < hour <= 12:
        return [minute % (2 * _HALF_DAY)]
    start = minute - _HALF_DAY * (hour == 12)
    halves = (half == "pm",) if half else (False, True)
    if half == "pm" and hour == 12 and "pm" not in after:  # "twelve tonight"
        halves = (False,)
    return [(start + _HALF_DAY * late) % (2 * _HALF_DAY) for late in halves]
