"""Compares words by their stems and by the groups in `grammars/meanings.yaml`."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from rapidfuzz.distance import OSA
from snowballstemmer import stemmer

from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases
from narrator.paths import GRAMMARS
from narrator.yaml_file import read_yaml

ALIKE = 0.8
"""What a word of like meaning counts for, beside the very word."""
_SHORTEST_PART = 4
"""Of a compound: "lamp" is in "lamplighter", but "ear" is not in "pearls"."""
_SHORTEST_MISSPELT = 7
"""Shorter words that differ by a letter are usually different words."""


@cache
def listed(name: str) -> Any:
    return _file()[name]


@cache
def _file() -> dict[str, Any]:
    return dict(read_yaml(GRAMMARS / "meanings.yaml").plain())


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(listed(name).split())


@cache
def _regular() -> dict[str, str]:
    return {form: word for word, forms in listed("irregular").items() for form in forms.split()}


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    # A stemmer holds its word as it works, so threads cannot share one.
    return str(stemmer("english").stemWord(_regular().get(word, word)))


def stems(text: str) -> frozenset[str]:
    words = words_of(text)
    return frozenset(
        stem(word)
        for before, word in zip(("", *words), words, strict=False)
        if word not in phrases("function_words")
        or (before == "the" and word in word_set("nouns_after_the"))
    )


def telling(words: Iterable[str]) -> frozenset[str]:
    """The stems of the words that say what a question is about."""
    return stems(" ".join(words)) - _empty()


@cache
def _empty() -> frozenset[str]:
    return frozenset(map(stem, word_set("empty_words")))


@cache
def _groups() -> list[frozenset[str]]:
    return [stems(group) for group in listed("alike")]


def closeness(asked: str, held: frozenset[str]) -> float:
    """1 if a stem is among those held, a little less if one like it is, else 0."""
    if asked in held:
        return 1.0
    if any(asked in group and group & held for group in _groups()) or members(asked) & held:
        return ALIKE
    return ALIKE * any(_resembles(asked, word) for word in held)


def _resembles(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    if len(short) >= _SHORTEST_MISSPELT and OSA.distance(one, other) == 1:
        return True
    if long in (f"{short}man", f"{short}woman", f"{short}maid"):
        return True
    if len(short) >= _SHORTEST_PART and long.removeprefix(short) in ("er", "r", f"{short[-1]}er"):
        return long not in word_set("no_doers")  # a stemmer leaves "gambler" apart from "gambles"
    compound = min(len(short), len(long) - len(short)) >= _SHORTEST_PART
    return compound and (long.startswith(short) or long.endswith(short))


@lru_cache(maxsize=2_000)
def members(kind: str) -> frozenset[str]:
    """The things of a kind, such as "animal"."""
    found = (things for names, things in listed("kinds").items() if kind in stems(names))
    return stems(next(found, ""))


@cache
def cues(field: str, proper: bool = False) -> frozenset[str]:
    """The stems that ask for a field, or only its proper names."""
    words = listed("fields").get(field, "")
    return stems(words.partition("|")[0] if proper else words)


def touches(text: str, topic: str) -> bool:
    """Whether the text comes near a topic. It errs toward yes."""
    ruled_out = set(telling(words_of(topic)) or stems(topic))
    for theme in listed("themes"):
        if stems(theme.partition("|")[0]) & telling(words_of(topic)):
            ruled_out |= stems(theme)
    held = stems(text)
    return bool(ruled_out & held) or any(closeness(word, held) for word in stems(topic) & ruled_out)
