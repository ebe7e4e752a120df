"""Reads a turn of a gathering, with the reader's encoder under an adapter of its own."""

import json
import logging
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

from narrator import paths
from narrator.errors import NarratorError
from narrator.grammar.tokens import tokenise
from narrator.language.gathering import thresholds
from narrator.language.gathering.cues import LONGEST_TURN, Cues, relations
from narrator.language.gathering.doubts import Doubts
from narrator.language.gathering.heads import OUTSIDE, Heads
from narrator.language.gathering.remarks import NAME, Blank, Deed, Mark, Remark, Stance
from narrator.language.gathering.spans import Found, could_be_a_name, marks_of, runs
from narrator.language.gathering.tracker import Gathering, Heard
from narrator.language.learned.features import Encoder
from narrator.language.learned.model import converted, softmax
from narrator.language.passage import Passage
from narrator.onnx_session import open_session

_log = logging.getLogger(__name__)
ADAPTER = paths.ASSETS / "gathering.safetensors"
MOST_PIECES = 176
"""In a turn and those that it is read after."""
_MOST_WORDS = 400


class Model:
    def __init__(self, folder: Path) -> None:
        with safe_open(ADAPTER, "numpy") as adapter:
            blanks = json.loads(adapter.metadata()["form"])
        self.form = {name: Blank(**blank) for name, blank in blanks.items()}
        self._hold_names = np.array([blank.names for blank in self.form.values()])
        self._encoder = Encoder(folder / "tokenizer.json")
        self._words = np.load(folder / "words.npy", mmap_mode="r")
        self._positions = np.load(folder / "positions.npy")
        self._network = open_session(folder / "network.onnx")
        self._weights = load_file(folder / "heads.safetensors")
        self._heads = Heads(self._weights)

    def noted(self, gathering: Gathering, text: str) -> Heard:
        """Words that are only to be remembered, such as the narrator's own question."""
        tokens = tokenise(text)[-LONGEST_TURN:]
        return Cues(gathering, None, tokens, self.form).heard(text, self._encoder)

    @staticmethod
    def parts(said: Passage) -> Iterator[Passage]:
        """A long turn is read a few sentences at a time, and no further than a sheet could hold."""
        start = 0
        while start < min(len(said), _MOST_WORDS):
            end = min(len(said), start + LONGEST_TURN)
            stops = (at for at in range(end, start, -1) if said.tokens[at - 1].ends_sentence)
            end = end if end == len(said) else next(stops, end)
            yield said.part(start, end)
            start = end

    def read(
        self,
        gathering: Gathering,
        speaker: int | None,
        said: Passage,
        addressed: bool,
        usual_game: str,
    ) -> tuple[Heard, Remark]:
        cues = Cues(gathering, speaker, said.tokens, self.form)
        heard = cues.heard(said.text[said.tokens[0].start : said.tokens[-1].end], self._encoder)
        states = self._states([*gathering.turns, heard])
        gist, words = states[0] + states.mean(axis=0), states[heard.seen.firsts]
        chances = (1 + np.tanh(self._heads.linear(gist, "deeds") / 2)) / 2
        deeds = dict(zip(Deed, chances.tolist(), strict=True))
        about = self._heads.seats(gist, cues.of_seats(len(said), len(said)), "about")
        about[[*gathering.hosts]] = -np.inf
        asked = self._heads.linear(gist, "asked")
        asked[:-1][~cues.possible.any(axis=0)] = -np.inf
        doubts = Doubts(gathering, heard, said, self.form, addressed, usual_game)
        edges = np.array([softmax(scores) for scores in self._heads.linear(words, "edges")])
        found = [*self._found(said, cues, doubts.odds(), edges, words, gist)]
        remark = Remark(
            marks_of(found, 1 - edges[:, OUTSIDE], said, self.form),
            frozenset(deed for deed in Deed if deeds[deed] > thresholds.DEEDS[deed]),
            (int(about.argmax()), [*self.form, ""][asked.argmax()]),
            int(self._heads.seats(gist, cues.of_seats(0, 0), "runner").argmax()),
            deeds[Deed.BEGINS],
        )
        return heard, doubts.credible(remark)

    def _states(self, turns: Sequence[Heard]) -> Any:
        """Those of the last turn."""
        while turns[1:] and sum(len(turn.seen.ids) for turn in turns) > MOST_PIECES:
            turns = turns[1:]
        ids = [piece for turn in turns for piece in turn.seen.ids]
        flags = np.concatenate([turn.seen.flags for turn in turns])
        pieces = self._words[ids] + self._positions[: len(ids)] + flags @ self._weights["flags"]
        inputs = {"input0": pieces, "input1": self._weights["relations"][:, relations(turns)]}
        return self._network.run(None, inputs)[0][-len(turns[-1].seen.ids) :]

    def _found(
        self, said: Passage, cues: Cues, odds: Any, edges: Any, words: Any, gist: Any
    ) -> Iterator[Found]:
        fields = list(self.form)
        for start, end, chance in runs(edges, self._heads.linear(words, "fields").argmax(axis=1)):
            scores, stances = self._heads.blanks(words[start:end], gist, cues.of_blanks(start, end))
            possible = cues.possible & (could_be_a_name(said, start, end) | ~self._hold_names)
            own = softmax(np.where(possible, scores, -np.inf))
            # What the network would have put in an unlikely blank may well belong in none.
            nowhere = thresholds.NOWHERE * (own * (1 - odds).clip(min=0)).sum()
            chances = own * odds / ((own * odds).sum() + nowhere)
            seat, field = np.unravel_index(chances.argmax(), chances.shape)
            stance = list(Stance)[stances[seat, field].argmax()]
            # Whose name it is, the tracker can tell better than that it is one.
            chance *= float(own[:, field].sum() if fields[field] == NAME else chances.max())
            rivals = (fields[n] for n in np.argsort(-own[seat]) if n != field and possible[seat, n])
            alike = (name for name in rivals if self.form[name] == self.form[fields[field]])
            mark = Mark(fields[field], int(seat), "", stance, chance)
            yield Found(mark, start, end, next(alike, ""))


def open_model() -> Model:
    return converted(ADAPTER, Model, biased=True)


@cache
def model_if_any() -> Model | None:
    """Clear the cache once play begins, which frees the network."""
    try:
        return open_model()
    except (NarratorError, OSError) as error:
        _log.warning("I will not follow talk about the characters. %s", error)
        return None
