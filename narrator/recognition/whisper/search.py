"""Finds the likeliest wordings in a tree of tokens, and when each token was said."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from heapq import nlargest
from typing import Any

import numpy as np

from narrator.recognition.whisper.network import Node, Tokens, Tree

_GUESS_LENGTHS = (0, 3, 7, 14)
"""How far to guess ahead, by how many of the last tokens match the place guessed from."""
Lapse = Callable[[Tokens], int | None]
"""If the last of these tokens shows that they have left the audio, how many to keep."""


def greedy(
    tree: Tree, end: int, most: int, expected: Tokens, checkpoint: Callable[[], None]
) -> Iterator[int]:
    """The likeliest token at each step.

    Ten tokens cost little more than one, so each step also tries how `expected` goes on. A wrong
    guess changes nothing.
    """
    tokens: list[int] = []
    node = tree.root
    while len(tokens) < min(most, tree.room):
        token = next(token for token in node.likeliest if tokens or token != end)
        if token == end:
            break
        tokens.append(token)
        yield token
        if token not in node.children:
            checkpoint()
            tree.grow([[*tokens, *_guess(tokens, expected)]])
        node = node.children[token]


def _guess(tokens: Tokens, expected: Tokens) -> Tokens:
    for matched in range(min(len(tokens), len(_GUESS_LENGTHS) - 1), 0, -1):
        ending = tokens[-matched:]
        places = [n for n in range(matched, len(expected)) if expected[n - matched : n] == ending]
        if places and (matched > 1 or len(places) < 3):
            return expected[places[-1] : places[-1] + _GUESS_LENGTHS[matched]]
    return ()


def beam(tree: Tree, end: int, most: int, width: int, lapse: Lapse) -> list[list[int]]:
    """The best few wordings, by log probability a token."""
    live: list[tuple[float, list[int]]] = [(0.0, [])]
    ended: list[tuple[float, list[int]]] = []
    while live and len(ended) < width:
        tree.grow(tokens for _, tokens in live)
        onward = [
            (total + tree.fit(node, token), [*tokens, token])
            for total, tokens in live
            for node in tree.path(tokens)[-1:]
            for token in node.likeliest
            if tokens or token != end
        ]
        live = []
        for total, tokens in sorted(onward, reverse=True)[:width]:
            kept = len(tokens) - 1 if tokens[-1] == end else lapse(tokens)
            if kept is not None or len(tokens) >= min(most, tree.room):
                ended.append((total / len(tokens), tokens[:kept]))
            else:
                live.append((total, tokens))
    return [tokens for _, tokens in sorted(ended, reverse=True)]


def best_of(
    tree: Tree, wordings: Mapping[str, Tokens], count: int, floor: float
) -> list[tuple[float, str]]:
    """Only the wordings that begin well are computed to their ends."""

    def best(texts: Iterable[str], count: int) -> list[tuple[float, str]]:
        fits = ((tree.known_fit(wordings[text], floor), text) for text in texts)
        return nlargest(count, (pair for pair in fits if pair[0] > floor))

    hopeful = [text for _, text in best(wordings, count + count // 2)]
    tree.grow(wordings[text] for text in hopeful)
    return best(hopeful, count)


def boundaries(path: list[Node], frames: int) -> list[int]:
    """The frame at which each token begins, and then the one at which the last ends."""
    gazes = np.array([node.gaze[:, :frames] for node in path])
    gazes /= gazes.sum(axis=2, keepdims=True) + 1e-9
    interest = ((gazes - gazes.mean(axis=0)) / (gazes.std(axis=0) + 1e-9)).mean(axis=1)
    # Dynamic time warping: the frames are shared out in order, for the most interest in all.
    totals = np.pad(interest.cumsum(axis=1), ((0, 0), (1, 0)))
    best: Any = totals[0]
    handovers = []
    for total in totals[1:]:
        handovers.append(best - total)
        best = total + np.maximum.accumulate(handovers[-1])
    starts = [totals.shape[1] - 1]
    for handover in reversed(handovers):
        starts.append(int(handover[: starts[-1] + 1].argmax()))
    return [0, *starts[:0:-1]]
