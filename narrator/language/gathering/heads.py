"""Turns the encoder's states into scores. The weights are NumPy's, or in training torch's."""

from collections.abc import Mapping
from typing import Any

OUTSIDE, FIRST, INSIDE = range(3)
"""Where a word stands to a detail."""


class Heads:
    def __init__(self, weights: Mapping[str, Any]) -> None:
        self._weights = weights

    def linear(self, source: Any, name: str) -> Any:
        return source @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _hidden(self, source: Any, cues: Any, name: str) -> Any:
        return self.linear(cues, f"{name}.cues") + self.linear(source, f"{name}.words")

    def _scores(self, source: Any, cues: Any, hidden: Any, name: str) -> Any:
        # The words say how much each cue counts: "mine" the speaker, and "her" the last discussed.
        weighed = cues @ self.linear(source, f"{name}.trust")
        return weighed + self.linear(hidden, f"{name}.score")[..., 0]

    def seats(self, gist: Any, cues: Any, name: str) -> Any:
        return self._scores(gist, cues, self._hidden(gist, cues, name).clip(min=0), name)

    def blanks(self, words: Any, gist: Any, cues: Any) -> tuple[Any, Any]:
        """For one detail, the score of each seat's each blank, and of each stance if it is that."""
        own = words.mean(0)
        source = own + self._weights["mark.gist"] * gist
        hidden = (self._hidden(source, cues, "mark") + self._weights["mark.fields"]).clip(min=0)
        return (
            self._scores(source, cues, hidden, "mark") + self.linear(own, "fields"),
            self.linear(source, "stances") + self.linear(hidden, "stances.cues"),
        )
