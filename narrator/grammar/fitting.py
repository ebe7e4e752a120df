"""Whether a player's words can safely be built into a sentence. Any that cannot are quoted."""

import re

from narrator.grammar.meanings import word_set
from narrator.grammar.phrasing import as_object, is_verb, shape
from narrator.grammar.storytelling import fluent, sentences
from narrator.grammar.word_lists import phrases, spellings

_LONGEST = 24
"""In words. Past this, a reader loses the sentence around it."""
_LEADS_A_NOUN = ("a", "an", "the", "her", "his", "their", "my", "that", "one", "some")
_RELATIVES = ("that", "who", "which", "when", "where", "whom", "whose", "if", "unless", "except")
_NEEDS_A_SENTENCE = (
    *("and", "but", "or", "so", "because", "if", "when", "whenever", "unless", "though"),
    *("although", "well", "yes", "oh", "who", "why", "you", "your", "either", "only", "not"),
)


def _words(text: str) -> list[str]:
    return re.findall(r"[\w'’-]+", text.lower())


def _is_one_piece(text: str) -> bool:
    whole = len([*sentences(text)]) == 1 and not re.search(r'[?!:;"“”()]|\.\.|…| [-–—] ', text)
    return whole and 0 < len(_words(text)) <= _LONGEST


def _may_have_a_verb(text: str) -> bool:
    """Of its own. "A letter that he never sent" has none, and "the carriage overturns" may."""
    words = _words(text)
    ends = (at for at, word in enumerate(words) if at and word in _RELATIVES)
    words = words[: next(ends, len(words))]
    if re.search(r"[^su'’]s$", words[0]) and words[1:2] not in ([], ["of"], ["for"], ["and"]):
        return words[0] not in ("his", "this", "mrs")  # "clings to anything"
    for before, word, after in zip(words, words[1:], [*words[2:], ""], strict=False):
        is_thing = before in phrases("function_words") or before.endswith(("'s", "’s", "ing"))
        is_thing &= before not in ("he", "she", "they", "it", "i", "we", "nobody", "never")
        inflected = bool(re.search(r"[^su'’]s$|ed$", word)) and word not in phrases(
            "function_words"
        )
        described = before in word_set("adjectives") or after == "of"
        if not is_thing and (is_verb(word) or (inflected and not described)):
            return True
    return False


def fits(text: str) -> bool:
    """Its shape is plain, so it can be made a clause, a possession or an object."""
    if not _is_one_piece(text) or _words(text)[0] in _NEEDS_A_SENTENCE:
        return False
    return shape(text) not in ("noun", "adjective") or not _may_have_a_verb(text)


def is_a_wish(text: str) -> bool:
    """It can follow "wants". In "smuggle medicine to the poor", the verb may be a noun."""
    if not fits(text):
        return False
    first, *others = _words(text)
    opens_a_noun = first in (*_LEADS_A_NOUN, *word_set("adjectives")) or text[0].isupper()
    brief = len(others) < 2 or others[0] in ("of", "for", "and", "on", "over", "from", "at", "in")
    return shape(as_object(text)) != "noun" or opens_a_noun or brief


def is_a_thing(text: str) -> bool:
    """It can follow "it began with", just as it is."""
    if not fits(text) or shape(text) != "noun":
        return False
    first, *others = _words(text)
    named = first.endswith(("'s", "’s")) or first in spellings("titles")
    return (first in _LEADS_A_NOUN or named) and not {"i", "me", "my"} & {first, *others}


def is_a_task(text: str) -> bool:
    """It can follow "he was told to"."""
    if not _is_one_piece(text):
        return False
    first, *others = _words(text)
    opens = first not in phrases("function_words") or first in ("go", "get", "make", "be", "do")
    bare = not (text[0].isupper() or first.endswith("ing") or "'" in first)
    return opens and bare and not {"you", "your", "i", "me", "my"} & {*others}


def as_quotation(text: str) -> str:
    inner = re.sub(r'["“]([^"“”]*)["”]', r"'\1'", text.strip())
    return f'"{inner}"'


def as_spoken(text: str) -> str:
    """Without its hesitations, and otherwise as it was."""
    told = fluent(text) or text
    told = told if text.rstrip().endswith(".") else told.removesuffix(".")
    return told[0].lower() + told[1:] if text[:1].islower() and told[1:2] not in " '’" else told


def as_a_place(text: str) -> str:
    """Empty unless it is plainly one."""
    place = re.sub(r"(?i)^(it['’]s|it is|we['’]re|we are) ", "", as_spoken(text))
    return place if place and fits(place) and shape(place) not in ("clause", "predicate") else ""
