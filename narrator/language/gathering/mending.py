"""How a new detail goes with what a sheet already has."""

import re
from collections.abc import Sequence
from typing import Any

from narrator.grammar.phonetics import likeness
from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases, spellings

_SAME_WORD = 0.8
_SAME_ITEM = 0.6
"""The share of the shorter one's telling words that two wordings of a detail have in common."""


def telling(text: str) -> set[str]:
    common, titles = phrases("function_words"), spellings("titles")
    return {word for word in words_of(text) if word not in common and word not in titles}


def is_retold(one: str, other: str) -> bool:
    ones, others = telling(one), telling(other)
    return len(ones & others) >= max(1, _SAME_ITEM * min(len(ones), len(others)))


def without_fillers(text: str) -> str:
    text = re.sub(r", (like|you know|I mean),", "", text)
    kept = (word for word in text.split() if "".join(words_of(word)) not in phrases("fillers"))
    return re.sub(r"\b(\w+), \1\b", r"\1", " ".join(kept)).strip(" ,;")


def _adds_nothing(new: str, old: str) -> bool:
    known = words_of(old)
    return all(any(likeness(a, b) >= _SAME_WORD for b in known) for a in telling(new))


def _title_and_names(name: str) -> tuple[list[str], list[str]]:
    parts = name.split()
    titled = len(parts) > 1 and "".join(words_of(parts[0])) in spellings("titles")
    return parts[:titled], parts[titled:]


def mended_name(old: str, new: str, talk: Sequence[str], has_surname: bool) -> str:
    """`talk` is the words around it. Where everybody has a surname, half a name changes half."""
    title, olds = _title_and_names(old)
    new_title, news = _title_and_names(new)
    # "Josie, not Jessie" says which half is to go.
    gone = [part for part in olds if {*words_of(part)} <= {*talk}]
    if len(olds) > 1 == len(news) == len(gone) and not new_title and news[0] not in olds:
        return " ".join([*title, *(news[0] if part in gone else part for part in olds)])
    if len(news) < len(olds) and _adds_nothing(new, old):
        return old
    if len(news) != 1 or not olds:
        return new
    if phrases("surnames").within(talk) and not phrases("same_surname").within(talk):
        return " ".join([*title, *(olds[:-1] or olds * (not title)), *news])
    if len(olds) > 1 and (has_surname or phrases("first_names").within(talk)):
        return " ".join([*title, *olds[:-1], *news] if new_title else [*title, *news, *olds[1:]])
    return new


def mended_text(old: str, new: str, after_a_prompt: bool) -> str:
    """`after_a_prompt`: somebody has just said "except?", or the like."""
    exceptions = phrases("exceptions")
    whole, words = exceptions.within(words_of(old)), words_of(new)
    if exceptions.starting(words, 0):
        return f"{_before_its_exception(old)}, {new[0].lower()}{new[1:]}"
    if after_a_prompt and not whole and not exceptions.within(words):
        return f"{old}, except {new[0].lower()}{new[1:]}"
    return old if telling(new) and telling(new) < telling(old) else new


def _before_its_exception(text: str) -> str:
    words = text.split()
    starts = (
        at
        for at in range(1, len(words))
        if phrases("exceptions").starting(words_of(" ".join(words[at:])), 0)
    )
    return " ".join(words[: next(starts, len(words))]).rstrip(",")


def with_item(items: Sequence[str], new: str) -> tuple[str, ...]:
    return tuple(items) if any(is_retold(new, old) for old in items) else (*items, new)


def without_item(items: Sequence[str], words: str) -> tuple[str, ...]:
    """Less the one that the words speak of, or else the last."""
    said = telling(words)
    meant = max(reversed(items), key=lambda item: len(telling(item) & said), default=None)
    return tuple(item for item in items if item != meant)


def number_in(text: str) -> int | None:
    known = {**spellings("amounts"), **spellings("numbers")}
    return next((int(known[word]) for word in words_of(text)[::-1] if word in known), None)


def as_text(value: Any) -> str:
    return " ".join(map(as_text, value)) if isinstance(value, tuple) else str(value)
