"""Finds the sentences of a grammar that sound most like some stretch of a transcript.

A beam search over the word graph. Each hypothesis carries one row of a local alignment against
the transcript's letters, so "over sure" finds "overture" however the words were divided.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from narrator.grammar.graph import Blank, Phrase, State, Tag, Tags
from narrator.grammar.phonetics import sounds
from narrator.grammar.tokens import words_of

Fillers = Callable[[Blank], Sequence[tuple[str, Any]]]
"""The wordings that may stand in a blank, each with its value."""

_VOWELS = "aeiou"
_ALIKE = (
    _VOWELS + "y",
    "pb",
    "td",
    "kg",
    "fv",
    "sz",
    "Cj",
    "mn",
    "lrw",
    "Ttdf",
    "bvm",
    "Cs",
    "ptk",
    "bdg",
)
_SAME, _CLOSE, _OTHER, _GAP = 4, 0, -4, 3  # the scores of two letters, and the cost of a lost one
_WEAK = _VOWELS + "hyw"
_PLACES = 4096  # a cell holds its score times this, plus the letter at which its alignment began
_MOST_LETTERS = 600
_MOST_WORDS = 30
_PATHS_TO_A_PLACE = 3  # more, and one phrase's variants fill the beam


def _score_table() -> np.ndarray[Any, np.dtype[np.int32]]:
    table = np.full((128, 128), _OTHER, np.int32)
    for group in _ALIKE:
        table[np.ix_(*[list(group.encode())] * 2)] = _CLOSE
    np.fill_diagonal(table, _SAME)
    for vowel in _VOWELS.encode():
        table[vowel, vowel] = _SAME - 1
    return table * _PLACES


_SCORES = _score_table()
_GAPS = np.array([(_GAP - (chr(code) in _WEAK)) * _PLACES for code in range(128)], np.int32)


@lru_cache(maxsize=20_000)
def _letters(wording: str) -> bytes:
    return "".join(map(sounds, words_of(wording))).encode("ascii", "ignore")


def perfect_score(wording: str) -> int:
    return sum(int(_SCORES[letter, letter]) for letter in _letters(wording)) // _PLACES


@dataclass(frozen=True)
class Guess:
    wording: tuple[str, ...]
    phrase: Phrase
    tags: Tags
    start: int
    end: int
    """The words of the transcript that it would replace."""
    score: int

    @property
    def likeness(self) -> float:
        return self.score / max(1, perfect_score(" ".join(self.wording)))


@dataclass(frozen=True, slots=True)
class Path:
    state: State
    wording: tuple[str, ...] = ()
    tags: Tags = ()


def nearest(words: Sequence[str], first: State, fillers: Fillers, beam: int) -> list[Guess]:
    """Best first."""
    spelt = [_letters(word) for word in words]
    heard = np.frombuffer(b"".join(spelt)[:_MOST_LETTERS], np.uint8)
    edges = [edge for edge in np.cumsum([0, *map(len, spelt)]).tolist() if edge <= len(heard)]
    word_at = {edge: number for number, edge in enumerate(edges)}
    gaps = np.concatenate([[0], np.cumsum(_GAPS[heard])]).astype(np.int32)
    against = _SCORES[:, heard]
    opening = np.full(len(heard) + 1, -1000 * _PLACES, np.int32)
    opening[edges] = edges
    rows = (np.maximum.accumulate(opening + gaps) - gaps)[None]
    paths = [Path(first)]
    guesses: list[Guess] = []
    for depth in range(_MOST_WORDS):
        steps = [(n, *step) for n, path in enumerate(paths) for step in steps_from(path, fillers)]
        if not steps:
            break
        steps.sort(key=lambda step: -len(_letters(step[1])))
        rows = _advance(
            rows[[step[0] for step in steps]], [_letters(s[1]) for s in steps], against, gaps
        )
        at_edges = rows[:, edges]
        best, ends = at_edges.max(axis=1), at_edges.argmax(axis=1)
        kept: dict[tuple[State, int], int] = {}
        parents, paths, chosen = paths, [], []
        for n in np.argsort(-rows.max(axis=1), kind="stable").tolist():
            parent, wording, tags, state = steps[n]
            place = (state, ends[n])
            kept[place] = kept.get(place, 0) + 1
            if kept[place] > _PATHS_TO_A_PLACE * (state is not first):
                continue
            path = Path(state, (*parents[parent].wording, wording), parents[parent].tags + tags)
            score, start = divmod(int(best[n]), _PLACES)
            if score > 0:
                guesses += [
                    Guess(
                        path.wording, phrase, path.tags + last, word_at[start], int(ends[n]), score
                    )
                    for last, phrase in state.steps.ends
                ]
            paths.append(path)
            chosen.append(n)
            if len(paths) >= (beam if depth else 2 * beam):
                break
        rows = rows[chosen]
        if rows.max() < 0:
            break
    return sorted(guesses, key=lambda guess: -guess.score)


def steps_from(path: Path, fillers: Fillers) -> list[tuple[str, Tags, State]]:
    steps = path.state.steps
    found = [(word, *target) for word, targets in steps.words.items() for target in targets]
    for blank, tags, state in steps.blanks:
        found += [
            (wording, (*tags, Tag(blank.slot, value)), state) for wording, value in fillers(blank)
        ]
    return found


def _advance(rows: Any, spellings: list[bytes], against: Any, gaps: Any) -> Any:
    """Extends each row by its word. The words come longest first."""
    for place in range(len(spellings[0])):
        letters = np.array([word[place] for word in spellings if len(word) > place])
        old = rows[: len(letters)]
        new = old - _GAPS[letters][:, None]
        np.maximum(new[:, 1:], old[:, :-1] + against[letters], out=new[:, 1:])
        rows[: len(letters)] = np.maximum.accumulate(new + gaps, axis=1) - gaps
    return rows
