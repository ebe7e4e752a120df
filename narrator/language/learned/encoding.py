"""Runs a converted encoder on some word pieces."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from narrator.onnx_session import open_session


class Encoding:
    def __init__(self, folder: Path) -> None:
        self.words = np.load(folder / "words.npy", mmap_mode="r")
        self._positions = np.load(folder / "positions.npy")
        self._network = open_session(folder / "network.onnx")
        self.states = lru_cache(maxsize=64)(self.run)

    def run(self, ids: tuple[int, ...], added: Any = 0) -> Any:
        """`added` goes on the pieces' embeddings."""
        pieces = self.words[list(ids)] + self._positions[: len(ids)] + added
        return self._network.run(None, {"input0": pieces})[0]
