"""Runs a converted Whisper model, and never computes the same words twice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from narrator.onnx_session import open_session
from narrator.recognition.whisper.models import HEAD_SIZE
from narrator.recognition.whisper.spectrogram import HOP, log_mel

FRAME = 2 * HOP
_WINDOW = 1_500
_SILENCE_IN_FULL, _SILENCE_SAMPLED = 12, 36
"""Frames after the speech. Twice as many hear no better."""
_UNSEEN = np.float32(-1e9)
_ROWS_AT_ONCE = 32
Tokens = Sequence[int]


class _Part:
    """Opened twice, since a session's threads are fixed."""

    def __init__(self, path: Path) -> None:
        self._sessions = open_session(path), open_session(path, hurried=True)
        self.shapes = {given.name: given.shape for given in self._sessions[0].get_inputs()}

    def __call__(self, hurried: bool, *inputs: Any) -> Any:
        return self._sessions[hurried].run(None, dict(zip(self.shapes, inputs, strict=True)))


@dataclass(frozen=True)
class Window:
    spectrogram: Any
    picked: Any
    """The frames of the spectrogram that are computed."""
    places: Any
    log_counts: Any


def window_of(audio: Any, bands: int = 80) -> Window:
    """As if padded with silence to the 30 s that Whisper was trained on.

    Silent frames differ only in their position, so a few are computed, and attention counts each
    for all those around it.
    """
    audio = audio[: (_WINDOW - _SILENCE_IN_FULL - _SILENCE_SAMPLED) * FRAME]
    whole = -(-len(audio) // FRAME) + _SILENCE_IN_FULL
    edges = np.linspace(whole, _WINDOW, _SILENCE_SAMPLED + 1)
    places = np.concatenate([np.arange(whole), (edges[:-1] + edges[1:]) // 2]).astype(int)
    log_counts = np.pad(np.log(np.diff(edges)), (whole, 0)).astype(np.float32)
    # One frame more, because the last meets the edge of the convolutions.
    spectrogram = log_mel(audio, bands, 2 * (whole + 1))
    return Window(spectrogram, np.minimum(places, whole - 1), places, log_counts)


@dataclass(frozen=True)
class Encoded:
    log_counts: Any
    keys_and_values: Sequence[Any]
    hurried: bool


class Network:
    def __init__(self, folder: Path) -> None:
        self._encoder = _Part(folder / "encoder.onnx")
        self.decoder = _Part(folder / "decoder.onnx")
        self.chooser = _Part(folder / "chooser.onnx")
        self._bands: int = self._encoder.shapes["input0"][0]
        self._frames = np.load(folder / "encoder.embed_positions.npy")
        self.positions = np.load(folder / "decoder.embed_positions.npy").astype(np.float32)
        self.meanings = np.asarray(np.load(folder / "decoder.embed_tokens.npy", mmap_mode="r"))

    def encode(self, audio: Any, hurried: bool = False) -> Encoded:
        seen = window_of(audio, self._bands)
        picked, positions = (a.astype(np.float32) for a in (seen.picked, self._frames[seen.places]))
        outputs = self._encoder(hurried, seen.spectrogram, picked, positions, seen.log_counts)
        return Encoded(seen.log_counts, outputs, hurried)


@dataclass(eq=False)
class Node:
    """A token, after the tokens that lead to it."""

    token: int
    lineage: list[int]
    """The tree's rows for those tokens and for this one."""
    children: dict[int, "Node"] = field(default_factory=dict)
    likeliest: Tokens = ()
    """The best next tokens, best first."""
    fits: dict[int, float] = field(default_factory=dict)
    state: Any = None
    gaze: Any = None
    """Where in the audio it looks for the next token, by head and frame."""

    @cached_property
    def place(self) -> int:
        """The frame that it looks at most. Each sampled one stands for many, and would win."""
        return int(self.gaze[:, :-_SILENCE_SAMPLED].mean(axis=0).argmax())


class Tree:
    """Every wording tried against one clip after one prompt. Shared beginnings are shared."""

    def __init__(self, network: Network, audio: Encoded, prompt: Tokens) -> None:
        self._network, self._hurried = network, audio.hurried
        self._audio = audio.log_counts, *audio.keys_and_values
        self._rows = 1  # the first stays empty, as the graph needs some past
        kinds, heads = len(audio.keys_and_values), len(audio.keys_and_values[0])
        self._past = np.zeros((kinds, len(prompt) + 64, heads, HEAD_SIZE), np.float32)
        self.room = len(network.positions) - len(prompt)
        nodes = [Node(token, [*range(1, row + 1)]) for row, token in enumerate(prompt, 1)]
        self.root = nodes[-1]
        self._compute(nodes, nodes[-1:])

    def grow(self, wordings: Iterable[Tokens]) -> None:
        """Computes, in one step, whatever these wordings add."""
        new: list[Node] = []
        for wording in wordings:
            node = self.root
            for token in wording[: self.room]:
                if token not in node.children:
                    new.append(Node(token, [*node.lineage, self._rows + len(new)]))
                    node.children[token] = new[-1]
                node = node.children[token]
        if new:
            self._compute(new, new)

    def path(self, wording: Tokens) -> list[Node]:
        """The root, then a node for each token."""
        self.grow([wording])
        nodes = [self.root]
        for token in wording[: self.room]:
            nodes.append(nodes[-1].children[token])
        return nodes

    def fit(self, node: Node, token: int) -> float:
        """The log probability that this token comes next."""
        if token not in node.fits:
            best, meanings = node.likeliest[0], self._network.meanings
            lead = (meanings[best].astype(np.float32) - meanings[token]) @ node.state
            node.fits[token] = min(0.0, node.fits[best] - float(lead))
        return node.fits[token]

    def known_fit(self, wording: Tokens, floor: float) -> float:
        """The log probability of as much as has been computed, or until it falls to `floor`."""
        node, total = self.root, 0.0
        for token in wording:
            total += self.fit(node, token)
            if total <= floor or token not in node.children:
                break
            node = node.children[token]
        return total

    def _compute(self, nodes: list[Node], wanted: list[Node]) -> None:
        network, old, rows = self._network, self._rows, self._rows + len(nodes)
        mask = np.full((len(nodes), rows), _UNSEEN)
        for row, node in enumerate(nodes):
            mask[row, node.lineage] = 0
        inputs = network.meanings[[node.token for node in nodes]].astype(np.float32)
        inputs += network.positions[[len(node.lineage) - 1 for node in nodes]]
        states, gazes, *remembered = network.decoder(
            self._hurried, inputs, mask, *self._audio, *self._past[:, :old]
        )
        if rows > self._past.shape[1]:
            self._past = np.pad(self._past[:, :old], ((0, 0), (0, len(nodes) + 96), (0, 0), (0, 0)))
        for past, more in zip(self._past, remembered, strict=True):
            past[old:rows] = more
        self._rows = rows
        for row, node in enumerate(wanted, -len(wanted)):
            node.state, node.gaze = states[row], gazes[:, row]
        for start in range(0, len(wanted), _ROWS_AT_ONCE):
            batch = wanted[start : start + _ROWS_AT_ONCE]
            fits, tokens = network.chooser(self._hurried, np.array([node.state for node in batch]))
            for node, best, best_fits in zip(batch, tokens.tolist(), fits.tolist(), strict=True):
                node.likeliest, node.fits = best, dict(zip(best, best_fits, strict=True))
