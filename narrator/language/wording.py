"""Writes grammar words as a recogniser would, and asks the audio how well they fit."""

from collections.abc import Sequence
from math import inf

from narrator.language.english import spellings
from narrator.messages import Evidence, Span


def written(words: Sequence[str], begins_sentence: bool) -> str:
    text = f" {' '.join(words)} "
    for plain, usual in spellings("written").items():
        text = text.replace(f" {plain} ", f" {usual} ")
    text = (
        text.replace(" s ", "'s ").replace(" narrator ", " Narrator, ").replace(" ,", ",").strip()
    )
    return text[:1].upper() + text[1:] if begins_sentence else text


def total_fit(evidence: Evidence, wording: str, hints: str = "") -> float:
    return sum(fit for _, fit in evidence.fit(wording, hints) or ())


def whole_fit(evidence: Evidence, wording: str, hints: str = "") -> float:
    """As all that was said, so that a wording gains nothing by stopping short."""
    closed = wording if wording.endswith(("?", "!")) else wording.rstrip(".,") + "."
    return sum(fit for fit, _ in evidence.best_of([closed], hints, 1, -inf))


def mean_fit(evidence: Evidence, wording: str, span: Span) -> float:
    """Without hints, so that words which the engine only copied from them score badly."""
    inside = [
        fit
        for (start, end), fit in evidence.fit(wording, "") or ()
        if start < span[1] and end > span[0]
    ]
    return sum(inside) / len(inside) if inside else 0.0
