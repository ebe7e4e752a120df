"""Finds the grammar's wordings that sound like a text which holds no command."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from num2words import num2words

from narrator.grammar.alignment import Guess, nearest
from narrator.grammar.graph import Blank, State
from narrator.grammar.tokens import tokenise
from narrator.grammar.word_lists import spellings
from narrator.language import thresholds
from narrator.language.passage import Passage
from narrator.language.reader import Reader
from narrator.messages import Command

_USUAL_NUMBERS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 20)
_MOST_NUMBERS = 120
_MOST_GUESSES = 60
_PLAIN_VERB = r".*(?<!ing)(?<![^s]s)"
_THIRD_PERSON_VERB = r".*[^s]s"
_ING_VERB = r".*ing"


@dataclass(frozen=True)
class NearMiss:
    text: str
    likeness: float


class Lexicon:
    """What this table could say in a grammar's blanks, and before a move."""

    def __init__(self, reader: Reader) -> None:
        names = reader.names
        by_role: dict[str, list[tuple[str, Any]]] = defaultdict(list)
        for person in names.people:
            by_role[person.role] += [(form, person.name) for form in names.spoken_forms(person)]
        players, extras = by_role["player"], by_role["extra"]
        self._people = by_role | {
            "players": players,
            "person": players + extras,
            "newcomer": extras,
        }
        self.subjects = (
            {"i": _PLAIN_VERB, "i will": _PLAIN_VERB, "i am": _ING_VERB} if players else {}
        )
        for form, _ in players:
            self.subjects |= {form: _THIRD_PERSON_VERB, f"{form} is": _ING_VERB}

    def fillers(self, blank: Blank) -> Sequence[tuple[str, Any]]:
        if blank.kind == "number":
            return _spelt((blank.numbers or _USUAL_NUMBERS)[:_MOST_NUMBERS])
        return self._people.get(blank.kind, ())


lexicon_of = lru_cache(maxsize=8)(Lexicon)


@lru_cache(maxsize=64)
def _spelt(numbers: Sequence[int]) -> list[tuple[str, Any]]:
    return [(num2words(number), number) for number in numbers]


def near_misses(reader: Reader, text: str, unfinished: Command | None) -> list[NearMiss]:
    """Best first: the text with a move or a request in it, or with what a move lacks."""
    passage = Passage(text, tokenise(text))
    lexicon, grammar = lexicon_of(reader), reader.grammar

    def search(first: State, subjects: Mapping[str, str], beam: int) -> Iterator[Guess]:
        for guess in nearest(passage.words, first, lexicon.fillers, subjects, beam)[:_MOST_GUESSES]:
            if (
                guess.score >= thresholds.NEAR_MISS_SCORE
                and guess.likeness >= thresholds.NEAR_MISS_LIKENESS
            ):
                yield guess

    if unfinished:
        guesses = [*search(grammar.start("detail", unfinished.name), {}, thresholds.DETAIL_BEAM)]
    else:
        guesses = [*search(grammar.start("move"), lexicon.subjects, thresholds.MOVE_BEAM)]
        guesses += search(grammar.requests, {}, thresholds.REQUEST_BEAM)
    found: dict[str, NearMiss] = {}
    for guess in sorted(guesses, key=lambda guess: -guess.score * (1 + guess.likeness)):
        if guess.start < guess.end:
            wording = _replaced(passage, guess)
            found.setdefault(wording, NearMiss(wording, guess.likeness))
    return list(found.values())


def written(words: Sequence[str], begins_sentence: bool) -> str:
    """A grammar's words as a recogniser would write them."""
    text = f" {' '.join(words)} "
    for plain, usual in spellings("written").items():
        text = text.replace(f" {plain} ", f" {usual} ")
    text = (
        text.replace(" s ", "'s ").replace(" narrator ", " Narrator, ").replace(" ,", ",").strip()
    )
    return text[:1].upper() + text[1:] if begins_sentence else text


def _replaced(passage: Passage, guess: Guess) -> str:
    start, end = passage.span(guess.start, guess.end)
    begins = not guess.start or passage.tokens[guess.start - 1].ends_sentence
    return passage.text[:start] + written(guess.wording, begins) + passage.text[end:]
