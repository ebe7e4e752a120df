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
        self.states = lru_cache(maxsize=64)(self._run)

    def _run(self, ids: tuple[int, ...], added: bytes = b"") -> Any:
        """`added` goes on the pieces' embeddings. As bytes, it can be part of the cache's key."""
        pieces = self.words[list(ids)] + self._positions[: len(ids)]
        if added:
            pieces += np.frombuffer(added, np.float32).reshape(pieces.shape)
        return self._network.run(None, {"input0": pieces})[0]
