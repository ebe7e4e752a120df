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


class Lexicon:
    """What this table could say in a grammar's blanks, and before a move."""

    def __init__(self, understanding: Understanding) -> None:
        names = understanding.names
        by_role: dict[str, list[tuple[str, Any]]] = {"player": [], "extra": [], "villain": []}
        for person in names.people:
            by_role[person.role] += [(form, person.name) for form in names.spoken_forms(person)]
        players, extras = by_role["player"], by_role["extra"]
        self._fillers = by_role | {
            "players": players,
            "person": players + extras,
            "newcomer": extras,
            "number": [(word, None) for word in _SMALL_NUMBERS],
        }
        self.subjects = {"i": _PLAIN_VERB, "i will": _PLAIN_VERB, "i am": _ING_VERB}
        for form, _ in players:
            self.subjects |= {form: _THIRD_PERSON_VERB, f"{form} is": _ING_VERB}

    def fillers(self, blank: Blank) -> Sequence[tuple[str, Any]]:
        return self._fillers.get(blank.kind, ())


lexicon_of = lru_cache(maxsize=8)(Lexicon)


def rewordings(
    understanding: Understanding, text: str, unfinished: Command | None
) -> list[Rewording]:
    """Best first: the text with a move or a request in it, or with what a move lacks."""
    utterance = Utterance(text, tokenise(text))
    lexicon, grammar = lexicon_of(understanding), understanding.grammar

    def search(first: State, subjects: Mapping[str, str], beam: int) -> Iterator[Guess]:
        for guess in nearest(utterance.words, first, lexicon.fillers, subjects, beam)[:60]:
            if guess.score >= _LEAST_SCORE and guess.likeness >= _LEAST_LIKENESS:
                yield guess

    if unfinished:
        guesses = [*search(grammar.start("detail", unfinished.name), {}, 40)]
    else:
        guesses = [*search(grammar.start("move"), lexicon.subjects, 60)]
        guesses += search(grammar.requests, {}, 20)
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
