"""Whether some words name a text, strictly enough to remove or replace it."""

import re
from itertools import pairwise

from narrator.grammar.meanings import stems, word_set
from narrator.grammar.phrasing import is_verb
from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases, spellings

_SIGNED = re.compile(r"[^\w\s\"'“‘(]+\d(?:[\d,.]*\d)?%?|\d(?:[\d,.]*\d)?(?:%|[.,]\d+)")


def is_same(one: str, other: str) -> bool:
    """But for capitals and spaces. Any sign may be what tells them apart."""
    return one.casefold().replace("’", "'").split() == other.casefold().replace("’", "'").split()


def marks(text: str) -> frozenset[str]:
    """What tells a text from others: its stems and denials, "Mrs. Crane" and "£500"."""
    words, titles = words_of(text), spellings("titles")
    found = {*_SIGNED.findall(text), *word_set("telling_little_words").intersection(words)}
    found |= stems(" ".join(titles.get(word, word) for word in words))
    found |= {
        f"{titles[title]} {name}"
        for title, name in pairwise(words)
        if title in titles and name not in phrases("function_words")
    }
    return frozenset(found)


def subject_of(text: str) -> frozenset[str]:
    """The marks of what comes before the verb. Empty if no verb is found."""
    words = words_of(text)
    ends = (at for at, word in enumerate(words) if is_verb(word) and marks(" ".join(words[:at])))
    return marks(" ".join(words[: next(ends, 0)]))
