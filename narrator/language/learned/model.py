"""Finds the network, making it on first use from the base model and the adapter, and runs it."""

import json
import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

from narrator import paths
from narrator.downloads import fetch, installed
from narrator.errors import NarratorError
from narrator.grammar.tokens import Token
from narrator.language.learned.encoding import Encoding
from narrator.language.learned.features import BASE_FILES, BASE_MODEL, Encoder, Setting
from narrator.language.learned.heads import Heads
from narrator.messages import Act

_log = logging.getLogger(__name__)
ADAPTER = paths.ASSETS / "reader.safetensors"
_CONVERTED = "reader-1"
"""The cache's folder. A change to the graph takes a new number."""
Loaded = TypeVar("Loaded")


@dataclass(frozen=True, eq=False)
class Prediction:
    about: dict[str, float]
    """The chance of each command."""
    acts: dict[str, float]
    settles: float
    """The chance that with these words the table has made a move."""
    choices: dict[str, float]
    """The score of each `slot=value`, and of `slot=` for its absence."""
    tags: Any
    """For each token, the score of each slot that it could fill."""
    tag_names: Sequence[str]
    gist: Any
    states: Any = None
    """For each token, all that the encoder makes of it."""
    roles: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """For each slot, the chance of each player, where the network keeps track of them itself."""

    def choice(self, slot: str, values: Sequence[str]) -> tuple[str, float]:
        chances = softmax(np.array([self.choices[f"{slot}={value}"] for value in values]))
        return values[chances.argmax()], float(chances.max())

    def favouring(self, odds: Mapping[str, float]) -> "Prediction":
        """With the chances of these commands and acts so many times as great."""

        def raised(chances: dict[str, float]) -> dict[str, float]:
            total = sum(chance * odds.get(name, 1) for name, chance in chances.items())
            return {name: chance * odds.get(name, 1) / total for name, chance in chances.items()}

        settles = raised({Act.DECLARES: self.settles, "": 1 - self.settles})[Act.DECLARES]
        return replace(self, about=raised(self.about), acts=raised(self.acts), settles=settles)

    def tagged(self, slots: Collection[str]) -> list[str]:
        """Each token's slot among these, or "" for none."""
        allowed = [n for n, name in enumerate(self.tag_names) if not name or name in slots]
        return [self.tag_names[allowed[best]] for best in self.tags[:, allowed].argmax(axis=1)]

    def fits(self, slot: str, at: int) -> float:
        """The chance that a token fills this slot, if it fills no other."""
        known = slot in self.tag_names
        return float(softmax(self.tags[at, [0, self.tag_names.index(slot)]])[1]) if known else 0


def softmax(scores: Any) -> Any:
    powers = np.exp(scores - scores.max())
    return powers / powers.sum()


class Model:
    def __init__(self, folder: Path) -> None:
        with safe_open(ADAPTER, "numpy") as adapter:
            self._labels = json.loads(adapter.metadata()["labels"])
        self.commands: list[str] = self._labels["commands"]
        self.replies: dict[str, list[str]] = self._labels["replies"]
        """The commands that each kind of open question lets in without the wake word."""
        self.packs = frozenset(self._labels["values"])
        self._encoder = Encoder(folder / "tokenizer.json")
        self.encoding = Encoding(folder)
        self._heads = Heads(load_file(folder / "heads.safetensors"))

    def values(self, packs: Sequence[str], command: str) -> dict[str, list[str]]:
        """The choices that it knows for a command's slots, in these packs."""
        offered: dict[str, list[str]] = {}
        for pack in packs:
            for slot, values in self._labels["values"].get(pack, {}).get(command, {}).items():
                offered[slot] = list(dict.fromkeys([*offered.get(slot, ()), *values]))
        return offered

    def predict(
        self, tokens: Sequence[Token], setting: Setting, earlier: Sequence[tuple[Any, int]]
    ) -> Prediction:
        ids, firsts = self._encoder.encode(tokens, setting)
        states = self.encoding.states(tuple(ids))
        scores = self._heads(states, earlier)
        return Prediction(
            dict(zip(self.commands, softmax(scores["commands"]).tolist(), strict=True)),
            dict(zip(self._labels["acts"], softmax(scores["acts"]).tolist(), strict=True)),
            float(softmax(scores["settles"])[1]),
            dict(zip(self._labels["choices"], scores["choices"].tolist(), strict=True)),
            scores["tags"][firsts],
            self._labels["tags"],
            states.mean(axis=0),
            states[firsts],
        )


def base_folder() -> Path:
    def download(draft: Path) -> None:
        for name in BASE_FILES:
            fetch(BASE_MODEL, name, draft)

    def checked(folder: Path) -> Path:
        Encoder(folder / "tokenizer.json")
        with safe_open(folder / "model.safetensors", "numpy"):
            return folder

    return installed(
        paths.cache() / "text-models" / BASE_MODEL.replace("/", "--"), download, checked
    )


def converted(adapter: Path, load: Callable[[Path], Loaded], biased: bool = False) -> Loaded:
    def make(draft: Path) -> None:
        from narrator.language.learned.conversion import convert  # slow to import

        convert(base_folder(), adapter, draft, biased)

    folder = paths.cache() / _CONVERTED / sha256(adapter.read_bytes()).hexdigest()[:16]
    return installed(folder, make, load)


def open_model() -> Model:
    return converted(ADAPTER, Model)


@cache
def model_if_any() -> Model | None:
    try:
        return open_model()
    except (NarratorError, OSError) as error:
        _log.warning("I will understand only the manual's wordings. %s", error)
        return None
