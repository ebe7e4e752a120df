"""Turns the encoder's states into scores, with a memory of the turns just before."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from narrator.language.learned.features import MEMORY

OWN_TURN = 3
"""The voice of the turn that is being read, after the three that `voice_of` gives."""


def _sigmoid(scores: Any) -> Any:
    return (1 + np.tanh(scores / 2)) / 2


class Heads:
    def __init__(self, weights: Mapping[str, Any]) -> None:
        self._weights = weights

    def _linear(self, source: Any, name: str) -> Any:
        return source @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _remembering(self, memory: Any, gist: Any, voice: int) -> Any:
        """One step of a gated recurrent unit."""
        new = np.split(self._linear(gist, "memory.turn") + self._weights["memory.voices"][voice], 3)
        old = np.split(self._weights["memory.kept"] @ memory, 3)
        reset, keep = (_sigmoid(new[n] + old[n]) for n in range(2))
        return keep * memory + (1 - keep) * np.tanh(new[2] + reset * old[2])

    def __call__(self, states: Any, earlier: Sequence[tuple[Any, int]]) -> dict[str, Any]:
        """`earlier` has each earlier turn's gist and voice, oldest first."""
        gist, memories = states.mean(axis=0), [np.zeros(MEMORY, np.float32)]
        for turn in (*earlier, (gist, OWN_TURN)):
            memories.append(self._remembering(memories[-1], *turn))
        memory = memories[-1]
        # "Yes, it is" is about whatever it recalls.
        recalling = gist + sum(
            _sigmoid(self._linear(np.concatenate([then, memory]), "memory.recall")) * past
            for (past, _), then in zip(earlier, memories[1:], strict=False)
        )
        sources = {"commands": recalling, "acts": gist, "settles": gist, "choices": gist}
        return {
            head: self._linear(source, head) + self._weights[f"{head}.memory"] @ memory
            for head, source in (*sources.items(), ("tags", states))
        }
