"""Learns a table's moves from their examples, and predicts what a turn does about them."""

import logging
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from narrator import paths
from narrator.errors import NarratorError
from narrator.grammar.tokens import Token
from narrator.language.by_example import inputs
from narrator.language.by_example.inputs import TAGS, Trace
from narrator.language.by_example.repertoire import FLAGS, Repertoire, Shown
from narrator.language.by_example.sentences import Sentence, Sentences
from narrator.language.learned.encoding import Encoding
from narrator.language.learned.features import WIDTH
from narrator.language.learned.model import Model, Prediction, converted, softmax
from narrator.messages import Act, Declaration
from narrator.onnx_session import open_session

_log = logging.getLogger(__name__)
ADAPTER, NETWORK = (paths.ASSETS / f"by_example.{kind}" for kind in ("safetensors", "onnx"))
TALK = paths.ASSETS / "talk.safetensors"
"""It adapts nothing, so it gives the base encoder, with the statistics of table talk."""


class Matcher:
    def __init__(self, folder: Path) -> None:
        self.sentences = converted(TALK, Sentences)
        self.network = open_session(NETWORK)
        self._encoding, self._flags = Encoding(folder), load_file(folder / "heads.safetensors")

    def tuned(self, sentence: Sentence, word_likeness: Any) -> dict[str, Any]:
        """The turn to an encoder that is shown which of its words are the game's."""
        added = np.zeros((len(sentence.ids), WIDTH), np.float32)
        added[sentence.starts] = word_likeness[..., FLAGS].max(axis=0) @ self._flags["flags"]
        states = self._encoding.states(sentence.ids, added.tobytes())
        return {"states": states[sentence.starts], "gists": states.sum(axis=0, keepdims=True)}


class Learnt:
    """One table's moves. Nothing is trained: their examples are only encoded."""

    def __init__(self, matcher: Matcher, reader: Model, moves: dict[str, Shown]) -> None:
        self._matcher, self._reader, self.moves = matcher, reader, moves
        self._repertoire = Repertoire([*moves.values()], matcher.sentences.talk)
        self._width: int = matcher.network.get_inputs()[-1].shape[-1]

    @classmethod
    def of(
        cls,
        reader: Model,
        declarations: Sequence[Declaration],
        taught: Sequence[tuple[Declaration, str]] = (),
    ) -> "Learnt | None":
        if not (declarations and (matcher := matcher_if_any())):
            return None
        moves = {
            d.name: Shown.of(d, matcher.sentences, [text for move, text in taught if move is d])
            for d in declarations
        }
        return cls(matcher, reader, moves)

    def with_moves(self, moves: dict[str, Shown]) -> "Learnt":
        return Learnt(self._matcher, self._reader, moves)

    def nearest(self, tokens: Sequence[Token]) -> dict[str, float]:
        """How near the words come in meaning to one of each move's examples."""
        meaning = self._matcher.sentences.spoken(tokens).parts[0]
        return {
            name: max(float(example.parts[0] @ meaning) for example in shown.examples)
            for name, shown in self.moves.items()
        }

    def predict(
        self,
        tokens: Sequence[Token],
        speaker: str | None,
        players: Sequence[str],
        earlier: Sequence[Trace] = (),
    ) -> Prediction:
        sentence, players = self._matcher.sentences.spoken(tokens), players or [""]
        reading = inputs.plain_reading(self._reader, tokens, speaker, earlier)
        memories = [np.zeros((1, len(of), self._width), np.float32) for of in (self.moves, players)]
        of = (*self.moves, *players)
        if earlier and earlier[-1].of == of:
            memories = [*earlier[-1].memories]
        likeness = inputs.of_the_moves(self._repertoire, sentence)
        about, acts, settles, tags, roles, *memories = self._matcher.network.run(
            None,
            {
                **inputs.of_the_turn(tokens, speaker, earlier, reading),
                **likeness,
                **self._matcher.tuned(sentence, likeness["word_likeness"]),
                **inputs.of_the_players(players, speaker, inputs.names_by_word(tokens)),
                "owners": np.ones((1, len(tokens)), np.float32),
                **dict(zip(("memory", "cast"), memories, strict=True)),
            },
        )
        return Prediction(
            _chances(self.moves, about[0]),
            _chances(Act, acts[0]),
            float(softmax(settles[0])[1]),
            {},
            tags,
            TAGS,
            Trace(speaker, inputs.named_in(tokens), reading.gist, tuple(memories), of),
            roles={slot: _chances(players, roles[0, n]) for n, slot in enumerate(TAGS[1:])},
        )


def _chances(names: Iterable[str], scores: Any) -> dict[str, float]:
    return dict(zip(names, softmax(scores).tolist(), strict=False))


def open_matcher() -> Matcher:
    return converted(ADAPTER, Matcher)


@cache
def matcher_if_any() -> Matcher | None:
    try:
        return open_matcher()
    except (NarratorError, OSError) as error:
        _log.warning(
            "I will understand a game's own moves only as its examples put them. %s", error
        )
        return None
