"""What some words would do to a number: "up by two", "back to full", "lost all of it"."""

from collections.abc import Sequence
from dataclasses import dataclass

from narrator import limits
from narrator.grammar.meanings import word_set
from narrator.grammar.word_lists import spellings
from narrator.language.numbers import numbers_at
from narrator.messages import Slots

_EMPTYING = {"reset": "", "clear": 0}
"""A track with no value is at its start."""
_ONLY_SOUND_LIKE_NUMBERS = ("a", "an", "to", "for", "too")
_KINDS = ("lowering_words", "raising_words", "setting_words", "filling_words", "track_words")


@dataclass(frozen=True)
class Change:
    slots: Slots
    """Those of `set_detail`."""
    is_in_figures: bool = True
    """And not in a word such as "full", which "nearly" would undo."""
    is_all_of_it: bool = False
    """Its "all" is an amount, and not everybody."""


def _direction(words: Sequence[str]) -> str:
    cues = {"down": word_set("lowering_words"), "up": word_set("raising_words")}
    return next((direction for direction in cues if cues[direction] & {*words}), "")


def is_about_change(words: Sequence[str]) -> bool:
    return bool(_direction(words))


def change_in(words: Sequence[str], least: int, most: int) -> Change | None:
    numbers = [
        (place, number)
        for place, word in enumerate(words)
        for number, _, _ in [*numbers_at(words, place)][:1]
        if word not in _ONLY_SOUND_LIKE_NUMBERS
        and not {"not", "from"} & {*words[place - 1 : place]}
    ]
    if {"not", "never"} & {*words[: numbers[0][0] if numbers else None]}:
        return None
    if not numbers:
        return _without_a_number(words, least, most)
    place, value = numbers[0]
    if words[place - 1] in ("to", "at", "on"):
        return Change({"value": value})
    is_put_on = "put" in words[:place] and "on" in words[place:]
    if direction := _direction(words) or "up" * is_put_on:
        return Change({"value": value, "direction": direction})
    return Change({"value": value}) if word_set("setting_words") & {*words} else None


def _without_a_number(words: Sequence[str], least: int, most: int) -> Change | None:
    direction, factors = _direction(words), spellings("factors")
    if word := next((word for word in words if word in _EMPTYING), ""):
        return Change({"value": _EMPTYING[word]})
    if word_set("filling_words") & {*words} and most < limits.TRACK:
        return Change({"value": most}, is_in_figures=False)
    if direction and "twice" in words:
        return Change({"value": 2, "direction": direction}, is_in_figures=False)
    if not direction and (word := next((word for word in words if word in factors), "")):
        return Change({"value": float(factors[word]), "direction": "times"}, is_in_figures=False)
    after_all = words[words.index("all") + 1 :][:1] if "all" in words else ()
    if direction == "down" and {*after_all} & word_set("owning_words"):
        return Change({"value": least}, is_in_figures=False, is_all_of_it=True)
    return Change({"direction": direction}) if direction else None


def without_the_change(words: Sequence[str]) -> list[str]:
    """The words that say anything else."""
    spent = {*_EMPTYING, *spellings("numbers"), *spellings("factors"), "", "twice"}
    spent = spent.union(*map(word_set, (*_KINDS, "everyone_words")))
    return [word for word in words if word not in spent and not word.isdigit()]
