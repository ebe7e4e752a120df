"""Applies a spoken correction, such as "it was a brooch, not a thimble", to some words."""

import re

from narrator.grammar.meanings import stems
from narrator.grammar.storytelling import fluent, sentences

_LEAD = r"(?:(?:it|that)(?:['’]s| is| was| should (?:be|say|read))|(?:I|she|he|we) (?:said|meant)) "
_SWAPS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?:change|replace|swap) (?P<old>.+?) (?:to|with|for|into) (?P<new>.+)",
        r"for (?P<old>.+?),? read (?P<new>.+)",
        rf"(?:{_LEAD})?not (?P<old>.+?),? but (?P<new>.+)",
        rf"(?:it |that )?(?:was|is)(?:n['’]t| not) (?P<old>.+?)[,;.]? {_LEAD}(?P<new>.+)",
        rf"(?:{_LEAD})?(?P<new>.+?)(?:,? (?:and not|instead of|rather than)|, not) (?P<old>.+)",
        rf"{_LEAD}(?P<new>.+?) not (?P<old>.+)",
        r"(?!it |that )(?P<old>.+?) should (?:be|say|read) (?P<new>.+)",
    )
)
_ARTICLE = re.compile(r"(?i)^(?:an?|the|my|her|his|their) ")


def swap_in(correction: str) -> tuple[str, str] | None:
    """The old words and the new, if the correction names both."""
    found = next(filter(None, (swap.fullmatch(correction.strip(" .!")) for swap in _SWAPS)), None)
    return (found["old"].strip("\"“”'‘’ ,"), found["new"].strip("\"“”'‘’ ,")) if found else None


def swapped(text: str, old: str, new: str) -> str | None:
    """None if the old words are not there."""
    for wrong, right in ((old, new), (_ARTICLE.sub("", old), _ARTICLE.sub("", new))):
        if found := re.search(rf"(?i)(?<!\w){re.escape(wrong)}(?!\w)", text):
            if len(right.split()) > len(wrong.split()) + 1:  # "I threw tea at him, not wine"
                fresh = [word for word in right.split() if stems(word) - stems(text)]
                right = " ".join(fresh) if fresh and " ".join(fresh) in right else right
            before = text[: found.start()]
            if not _ARTICLE.match(right):
                article = "n " if right[0].lower() in "aeiou" else " "
                before = re.sub(r"\b([Aa])n? $", rf"\1{article}", before)
            if found[0][0].isupper() and not before:
                right = right[0].upper() + right[1:]
            return before + right + text[found.end() :]
    return None


def shared(text: str, correction: str) -> int:
    return len(stems(text) & stems(correction))


def restated(text: str, correction: str) -> str:
    """In place of the sentence that is most like it, or of all if none is."""
    told = [*sentences(text)]
    nearest = max(told, key=lambda sentence: shared(sentence, correction), default="")
    if not shared(nearest, correction):
        return fluent(correction)
    return " ".join(fluent(correction) if one is nearest else one for one in told)
