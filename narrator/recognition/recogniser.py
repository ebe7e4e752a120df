"""The interface of a speech recogniser, and the choice of one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Protocol

from narrator.messages import Clip, Span

ENGINES = ("whisper", "vosk")


class Evidence(Protocol):
    """What a recogniser can still tell about a clip. It never leaves the listening thread."""

    def alternatives(self) -> Sequence[str]:
        """Other transcripts, likeliest first."""

    def hear_again(self, hints: str) -> str:
        """The transcript under other hints."""

    def fit(self, wording: str, hints: str) -> Sequence[tuple[Span, float]] | None:
        """The log probability of each piece of a wording, if the recogniser can tell."""

    def best_of(
        self, wordings: Sequence[str], hints: str, count: int, floor: float
    ) -> Sequence[tuple[float, str]]:
        """The few likeliest beginnings above a log probability. A full stop ends the speech."""

    def locate(self, wording: str, span: Span) -> Span:
        """The samples of the clip in which part of a wording was said."""


@dataclass(frozen=True)
class Heard:
    text: str
    clip: Clip
    evidence: Evidence

    def fit(self, wording: str, hints: str) -> float:
        return sum(fit for _, fit in self.evidence.fit(wording, hints) or ())

    def whole_fit(self, wording: str, hints: str) -> float:
        """As all that was said, so that a wording gains nothing by stopping short."""
        closed = wording if wording.endswith(("?", "!")) else wording.rstrip(".,") + "."
        return sum(fit for fit, _ in self.evidence.best_of([closed], hints, 1, -inf))


class Recogniser(Protocol):
    def transcribe(self, clip: Clip, hints: str, checkpoint: Callable[[], None] = ...) -> Heard:
        """`hints` is prose that holds the names and phrases to expect.

        `checkpoint` is called between steps, and raises if the work is no longer wanted.
        """

    def unknown_words(self, text: str) -> Sequence[str]:
        """The words that this engine could never write."""


def load_recogniser(engine: str, model: str | None) -> Recogniser:
    if engine == "vosk":
        from narrator.recognition.vosk import VoskRecogniser

        return VoskRecogniser(model)
    from narrator.recognition.whisper.recogniser import WhisperRecogniser

    return WhisperRecogniser(model)
