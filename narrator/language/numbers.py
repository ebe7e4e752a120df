"""Reads spoken numbers."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from text_to_num import text2num

from narrator.grammar.tokens import tokenise
from narrator.grammar.word_lists import spellings
from narrator.language import thresholds

# A dash is a sign before a digit, unless it joins a word to it, as in "d-20".
_NUMERALS = re.compile(r"(\d{1,3}(?:,\d{3})+|\d*\.\d+|\d+|[+%]|(?<![^\W\d])[-−–](?= ?\d))")
_MOST_DIGITS = 15


def numbers_at(words: Sequence[str], start: int) -> Iterator[tuple[int, int, float]]:
    """Each number that could begin there, as its value, its end and its doubt."""
    if sounds_like := spellings("number_homophones").get(words[start]):
        yield int(sounds_like), start + 1, thresholds.NUMBER_HOMOPHONE_DOUBT
    first = start + (words[start] == "a")
    for end in range(first + 1, len(words) + 1):
        if words[end - 1] in spellings("numbers"):
            try:
                value = text2num(" ".join(words[first:end]), "en")
            except ValueError:  # "two six" is two numbers
                return
            if first > start and value < 100:
                return
            yield value, end, 0.0
        elif words[end - 1] != "and" or end - 1 == first:
            return


def with_numbers(text: str) -> list[Any]:
    """The words of a text, with each number as one, and each sign as "plus" or "minus"."""
    items: list[Any] = []
    for part in _NUMERALS.split(text):
        if part in ("+", "-", "−", "–", "%"):
            items.append({"+": "plus", "%": "percent"}.get(part, "minus"))
        elif _NUMERALS.fullmatch(part):
            digits = part.replace(",", "")[:_MOST_DIGITS]
            items.append(float(digits) if "." in digits else int(digits))
        else:
            items += spelt_numbers([token.word for token in tokenise(part)])
    return items


def spelt_numbers(words: Sequence[str]) -> Iterator[Any]:
    at = 0
    while at < len(words):
        found = [(value, end) for value, end, doubt in numbers_at(words, at) if not doubt]
        item, at = found[-1] if found else (words[at], at + 1)
        yield item


def is_number(item: object) -> bool:
    return isinstance(item, int | float)


def amount(text: str, alone: bool = False) -> float | None:
    """The number in "none", "minus 1", "two and a half" or "a couple". `alone` allows no more."""
    items = with_numbers(text)
    loose = spellings("amounts")
    at = next((n for n, item in enumerate(items) if is_number(item)), None)
    if at is None:
        named = [item for item in items if item in loose]
        return int(loose[named[-1]]) if named and not (alone and len(items) > 1) else None
    value, before, after = items[at], items[:at], items[at + 1 :]
    if after[:1] == ["point"] and after[1:] and is_number(after[1]):
        value, after = float(f"{int(value)}.{int(after[1])}"), after[2:]
    elif after[:3] == ["and", "a", "half"]:
        value, after = value + 0.5, after[3:]
    if before and before[-1] in spellings("signs"):
        value *= int(spellings("signs")[before.pop()])
    number: float = int(value) if value == int(value) else value
    return None if alone and (before or after) else number
