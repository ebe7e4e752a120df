"""Proposes what may really have been said, where a transcript nearly holds a move."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from narrator.language.graph import Blank, State
from narrator.language.nearest import Guess, nearest
from narrator.language.understanding import Understanding
from narrator.language.utterance import Utterance
from narrator.language.wording import written
from narrator.language.words import tokenise
from narrator.messages import Command

_SMALL_NUMBERS = ("one", "two", "three", "four", "five", "six", "eight", "ten", "twelve", "twenty")
_PLAIN_VERB = r".*(?<!ing)(?<![^s]s)"
_THIRD_PERSON_VERB = r".*[^s]s"
_ING_VERB = r".*ing"
_LEAST_LIKENESS = 0.42
_LEAST_SCORE = 12


@dataclass(frozen=True)
class Rewording:
    text: str
    score: int
    likeness: float


@lru_cache(maxsize=8)
def _spoken_names(understanding: Understanding) -> dict[str, list[tuple[str, Any]]]:
    names = understanding.names
    by_role: dict[str, list[tuple[str, Any]]] = {"player": [], "extra": [], "villain": []}
    for person in names.people:
        by_role[person.role] += [(form, person.name) for form in names.spoken_forms(person)]
    players, extras, villains = by_role.values()
    return {
        **by_role,
        "players": players,
        "person": players + extras,
        "newcomer": extras,
        "villain": villains,
        "number": [(word, None) for word in _SMALL_NUMBERS],
    }


def rewordings(
    understanding: Understanding, text: str, unfinished: Command | None
) -> list[Rewording]:
    """Best first: the text with a move or a request in it, or with what a move lacks."""
    utterance = Utterance(text, tokenise(text))
    names, grammar = _spoken_names(understanding), understanding.grammar

    def fillers(blank: Blank) -> Sequence[tuple[str, Any]]:
        return names.get(blank.kind, ())

    def search(first: State, subjects: Mapping[str, str], beam: int) -> Iterator[Guess]:
        for guess in nearest(utterance.words, first, fillers, subjects, beam)[:60]:
            if guess.score >= _LEAST_SCORE and guess.likeness >= _LEAST_LIKENESS:
                yield guess

    if unfinished:
        guesses = [*search(grammar.start("detail", unfinished.name), {}, 40)]
    else:
        subjects = {"i": _PLAIN_VERB, "i will": _PLAIN_VERB, "i am": _ING_VERB}
        for form, _ in names["player"]:
            subjects |= {form: _THIRD_PERSON_VERB, f"{form} is": _ING_VERB}
        guesses = [*search(grammar.start("move"), subjects, 60), *search(grammar.requests, {}, 20)]
    found: dict[str, Rewording] = {}
    for guess in sorted(guesses, key=lambda guess: -guess.score * (1 + guess.likeness)):
        if guess.start < guess.end:
            wording = _replaced(utterance, guess)
            found.setdefault(wording, Rewording(wording, guess.score, guess.likeness))
    return list(found.values())


def _replaced(utterance: Utterance, guess: Guess) -> str:
    start, end = utterance.span(guess.start, guess.end)
    begins = not guess.start or utterance.tokens[guess.start - 1].ends_sentence
    return utterance.text[:start] + written(guess.wording, begins) + utterance.text[end:]
