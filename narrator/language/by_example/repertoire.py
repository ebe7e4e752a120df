"""A table's moves as their examples show them, and how like each of them a turn is.

Nothing here decides anything. The network sees a game only through these measures, which is why it
can follow one that it never met.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any

import numpy as np

from narrator.language.by_example.sentences import Sentence, Sentences, filled, unit
from narrator.messages import Declaration

_RIDGE = 0.5
_NEAREST = 3
FLAGS = [12, 1, 2]
"""The measures of a word that the tuned encoder is shown: its use in a name, or in examples."""


@dataclass(frozen=True, eq=False)
class Shown:
    """One move."""

    name: Sentence
    summary: Sentence
    examples: tuple[Sentence, ...]
    traits: tuple[float, ...]
    """Whether it is done to another, and how often its examples name who makes it."""

    @classmethod
    def of(cls, declared: Declaration, sentences: Sentences, more: Sequence[str] = ()) -> "Shown":
        name, written = declared.name.replace("_", " "), declared.examples
        return cls(
            sentences.written(name),
            sentences.written(filled(declared.summary or name, declared)),
            tuple(sentences.written(filled(text, declared)) for text in (*written, *more)),
            ("other" in declared.slots, sum("{who}" in text for text in written) / len(written)),
        )


def _over_rivals(scores: Any) -> Any:
    """Each move's lead over the best of the others, along the first axis."""
    padded = np.concatenate([scores, np.zeros_like(scores[:1])])
    second, best = np.sort(padded, axis=0)[-2:]
    return scores - np.where(scores >= best, second, best)


def _starts(lengths: Sequence[int]) -> Any:
    return np.cumsum([0, *lengths[:-1]])


class Repertoire:
    def __init__(self, moves: Sequence[Shown], talk: Mapping[str, Any]) -> None:
        self._moves, self._talk = moves, talk
        examples = [example for move in moves for example in move.examples]
        self._counts = np.array([len(move.examples) for move in moves])
        self._firsts = _starts(list(self._counts))
        self._texts = [*examples, *(m.name for m in moves), *(m.summary for m in moves)]
        self._words = [
            np.concatenate([getattr(text, kind) for text in self._texts])
            for kind in ("alone", "in_context")
        ]
        self._telling = np.concatenate([text.telling for text in self._texts])
        self._word_starts = _starts([len(text.stems) for text in self._texts])
        self._stems = [{*text.stems} for text in self._texts]
        self._pairs = [{*chain(*(pairwise(e.stems) for e in move.examples))} for move in moves]
        wholes = np.stack([text.parts[0] for text in self._texts])
        owners = np.concatenate(
            [np.repeat(range(len(moves)), self._counts), *[range(len(moves))] * 2]
        )
        self._owned = np.eye(len(moves), dtype=np.float32)[owners]
        self._meanings = [wholes, self._evened(wholes)]
        means = unit(self._by_move(wholes)[1])
        self.centres = np.stack([means, *self._by_move(wholes)[2:]], axis=1, dtype=np.float32)
        """The meaning of each move's examples, of its name and of its summary."""
        self._fitted = [self._ridge(meanings) for meanings in self._meanings]

    def _evened(self, meanings: Any) -> Any:
        return unit((meanings - self._talk["centre"]) @ self._talk["spread"])

    def _ridge(self, meanings: Any) -> Any:
        """For each move, the direction that tells its examples from the other moves'."""
        kernel = meanings @ meanings.T + _RIDGE * np.eye(len(meanings), dtype=np.float32)
        return meanings.T @ np.linalg.solve(kernel, self._owned)

    def _by_move(self, scores: Any) -> list[Any]:
        """From a row for each text: the best example's, their mean, the name's, the summary's."""
        examples, names, summaries = np.split(scores, [-2 * len(self._moves), -len(self._moves)])
        best, total = (each.reduceat(examples, self._firsts) for each in (np.maximum, np.add))
        return [best, total / self._counts[:, None], names, summaries]

    def likeness(self, turn: Sentence) -> tuple[Any, Any]:
        """Measures of each move against each of the turn's words, and against the whole turn."""
        same = np.array(
            [[word in stems for word in turn.stems] for stems in self._stems], np.float32
        )
        words = self._by_move(same)
        wholes: list[Any] = []
        weights = (turn.telling + 1e-3) / (turn.telling + 1e-3).sum()
        for own, shown in zip((turn.alone, turn.in_context), self._words, strict=True):
            likeness = shown @ own.T
            telling = likeness * (self._telling[:, None] > 0)
            words += self._by_move(np.maximum.reduceat(telling, self._word_starts))
            # How much of each example is somewhere in the turn, however much else is there.
            found, asked = (
                np.add.reduceat(part * (self._telling + 0.05), self._word_starts)
                for part in (likeness.max(axis=1), 1)
            )
            wholes += self._by_move((found / asked)[:, None])
        wholes += ((measure @ weights)[:, None] for measure in words)
        wholes += self._in_meaning(turn)
        named = np.array([_share_of(move.name, turn) for move in self._moves])[:, None]
        pairs = [[pair in known for pair in pairwise(turn.stems)] for known in self._pairs]
        words += [words[2] * named, np.pad(np.array(pairs, np.float32), ((0, 0), (1, 0)))]
        of_words = np.stack(words, axis=-1)
        of_whole = np.concatenate([*wholes, named], axis=-1)
        rivalry = _over_rivals(of_words)[..., 1:12:4]
        telling = np.broadcast_to(turn.telling[:, None], (*of_words.shape[:2], 1))
        traits = [[*move.traits, move.name.telling.max()] for move in self._moves]
        return (
            np.concatenate([of_words, rivalry, telling], axis=-1, dtype=np.float32),
            np.concatenate([of_whole, _over_rivals(of_whole), traits], axis=-1, dtype=np.float32),
        )

    def _in_meaning(self, turn: Sentence) -> list[Any]:
        measures = []
        spaces = (turn.parts, self._evened(turn.parts))
        for own, shown, fitted in zip(spaces, self._meanings, self._fitted, strict=True):
            likeness = shown @ own.T
            each = np.split(likeness[: self._counts.sum()], self._firsts[1:])
            nearest = np.stack([np.sort(rows, axis=0)[-_NEAREST:].mean(axis=0) for rows in each])
            for by_part in (*self._by_move(likeness), nearest, (own @ fitted).T):
                measures += [by_part[:, :1], by_part[:, 1:].max(axis=1, keepdims=True)]
        return measures


def _share_of(name: Sentence, turn: Sentence) -> float:
    weights = name.telling + 0.15
    return float(weights @ [word in turn.stems for word in name.stems] / weights.sum())
