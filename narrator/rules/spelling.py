"""Puts spelt letters into the part of a name that they belong to."""

import re
from difflib import SequenceMatcher

from narrator.rules.mentions import title_of

ALIKE = 0.6
"""Names with this much in common are taken for spellings of one."""


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text)).lower()


def likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, _letters(one), _letters(other)).ratio()


def _written(spelt: str, old: str) -> str:
    """With its capitals, and with the old name's apostrophe or hyphen where that still fits."""
    word = spelt.lower()
    if _letters(word) == _letters(old):
        return old
    if (start := re.match(r"\w+['’-]", old)) and word.isalpha():
        kept = _letters(start[0])
        word = start[0] + word[len(kept) :] if word.startswith(kept) and word != kept else word
    return re.sub(r"(^mc|^|['’-])(\w)", lambda m: m[1].capitalize() + m[2].upper(), word)


def respelt(name: str, letters: str) -> tuple[float, str]:
    """How like the letters the name was, and what it becomes."""
    parts = re.sub(r"(?<=\b\w)[\s,.-]+(?=\w\b(?!['’]))", "", letters).split()
    parts = [part.strip(",.") for part in parts]
    words = name.split()
    first = int(len(words) > 1 and bool(title_of(name)) and not title_of(parts[0]))
    spans = [(start, end) for end in range(len(words), 0, -1) for start in range(first, end)]
    start, end = max(spans, key=lambda s: likeness("".join(words[slice(*s)]), "".join(parts)))
    old = words[start:end]
    alike = likeness("".join(old), "".join(parts))
    if len(parts) == 1 and len(old) > 1 and len(old[0]) > 2 and len(parts[0]) > 1:
        spelt = parts[0]  # both names were spelt in one breath
        cut = max(
            range(1, len(spelt)),
            key=lambda n: likeness(old[0], spelt[:n]) + likeness("".join(old[1:]), spelt[n:]),
        )
        parts = [spelt[:cut], spelt[cut:]]
    new = [_written(part, old[min(n, len(old) - 1)]) for n, part in enumerate(parts)]
    return alike, " ".join([*words[:start], *new, *words[end:]])
