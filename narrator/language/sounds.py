"""How alike two spellings sound."""

import re
from functools import lru_cache

from jellyfish import metaphone
from rapidfuzz.distance import Indel, Levenshtein


class Respelling:
    """Patterns, applied in order, that turn a word's spelling into a letter for each sound."""

    def __init__(self, *rules: tuple[str, str]) -> None:
        self._rules = [(re.compile(spelling), sound) for spelling, sound in rules]

    def __call__(self, word: str) -> str:
        for spelling, sound in self._rules:
            word = spelling.sub(sound, word)
        return word


# Coarser than Metaphone where recognisers err (voicing), finer where they do not (syllables).
_folded = Respelling(
    (r"^[kgp](?=n)|^w(?=r)|(?<=.)gh", ""),
    (r"ph|v", "f"),
    (r"t?ch|sh|[ts]i(?=o)|[ts](?=ure)|dg|j", "J"),
    (r"c(?=[eiy])|z", "s"),
    (r"qu|[cqg]", "k"),
    (r"x", "ks"),
    (r"th|d", "t"),
    (r"b", "p"),
    (r"(?<=.[^aeiouy])e$|h|(?<=[aeiou])w", ""),
    (r"[aeiouy]+", "a"),
    (r"(.)\1+", r"\1"),
)


@lru_cache(maxsize=20_000)
def sound_key(word: str) -> str:
    return _folded(word)


@lru_cache(maxsize=50_000)
def likeness(one: str, other: str) -> float:
    """From 0, nothing in common, to 1, the same spelling."""
    if one == other:
        return 1.0
    key, other_key = sound_key(one), sound_key(other)
    score = (
        0.4 * Indel.normalized_similarity(one, other)
        + 0.2 * Indel.normalized_similarity(metaphone(one), metaphone(other))
        + 0.4 * Levenshtein.normalized_similarity(key, other_key)
    )
    return max(score, 0.83) if key == other_key and len(key) > 3 else score


def extends(longer: str, word: str) -> bool:
    """True for another word that only begins or ends like this one: "faulty", "Janet"."""
    contains = longer.startswith(word) or longer.endswith(word)
    return contains and sound_key(longer) != sound_key(word)
