"""What some words mean, by an encoder that knows no game."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from narrator.grammar.meanings import stem
from narrator.grammar.tokens import Token, tokenise
from narrator.grammar.word_lists import phrases
from narrator.language import thresholds
from narrator.language.by_example.literal import BLANK
from narrator.language.learned.encoding import Encoding
from narrator.language.learned.features import Encoder, Setting
from narrator.language.names import names_of
from narrator.messages import Declaration, Person

SOMEBODY = Person("Perpetua")
"""Who stands in an example's blank."""
_A_NAME = "{name}"
_FIRST_WORD, _RARE_WORD = 2000, 30000
"""The encoder numbers its words from the commonest to the rarest."""
_SHORTEST_CLAUSE = 3


@dataclass(frozen=True, eq=False)
class Sentence:
    ids: tuple[int, ...]
    starts: list[int]
    """Its pieces, and the place of each word's first."""
    stems: tuple[str, ...]
    telling: Any
    """For each word, how much it can tell: nothing for a name or "the", and most if it is rare."""
    alone: Any
    in_context: Any
    """Each word's meaning, out of its sentence and in it."""
    parts: Any
    """The meaning of the whole, and then that of each clause."""


def unit(vectors: Any) -> Any:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-6)


def filled(example: str, declared: Declaration) -> str:
    """An example as somebody might say it."""

    def value(blank: re.Match[str]) -> str:
        kind = declared.slots.get(blank[1], "text")
        if not isinstance(kind, str):
            return kind[0]
        return {"number": "two", "text": "something"}.get(kind, SOMEBODY.name)

    return BLANK.sub(value, example)


def tokens_of(text: str) -> list[Token]:
    return names_of((SOMEBODY,)).mark(tokenise(text))[: thresholds.WINDOW]


class Sentences:
    def __init__(self, folder: Path) -> None:
        self._encoder, self._encoding = Encoder(folder / "tokenizer.json"), Encoding(folder)
        self.talk = load_file(folder / "heads.safetensors")
        """The `centre` of all table talk, and a `spread` that evens out how it varies."""
        self.written = lru_cache(maxsize=thresholds.EXAMPLES_KEPT)(self._written)

    def _written(self, text: str) -> Sentence:
        return self.spoken(tokens_of(text) or tokens_of(SOMEBODY.name))

    def spoken(self, tokens: Sequence[Token]) -> Sentence:
        (opening, closing, *pieces), firsts = self._encoder.encode(tokens, Setting())
        ids, starts = (opening, *pieces, closing), [first - 1 for first in firsts]
        nexts = [*starts[1:], len(ids) - 1]
        words = [slice(a, b - bool(t.pause)) for a, b, t in zip(starts, nexts, tokens, strict=True)]
        states, static = self._encoding.states(ids), self._encoding.words[list(ids)]
        rarity = [np.log(max(*ids[word], _FIRST_WORD) / _FIRST_WORD * 2) for word in words]
        tells = [not (t.mention or t.word in phrases("function_words")) for t in tokens]
        clauses = [states[starts[first] : nexts[last]] for first, last in _clauses(tokens)]
        return Sentence(
            ids,
            starts,
            tuple(_A_NAME if token.mention else stem(token.word) for token in tokens),
            (np.array(rarity) * tells / np.log(2 * _RARE_WORD / _FIRST_WORD)).astype(np.float32),
            unit(np.stack([static[word].astype(np.float32).mean(axis=0) for word in words])),
            unit(np.stack([states[word].mean(axis=0) for word in words])),
            unit(np.stack([part.mean(axis=0) for part in (states, *clauses)])),
        )


def _clauses(tokens: Sequence[Token]) -> list[tuple[int, int]]:
    """The first and last word of each."""
    found, first = [], 0
    for at, token in enumerate(tokens[:-1]):
        ends = token.pause or tokens[at + 1].word in phrases("clause_joints")
        if ends and (token.ends_sentence or at + 1 - first >= _SHORTEST_CLAUSE):
            found.append((first, at))
            first = at + 1
    return [*found, (first, len(tokens) - 1)]
