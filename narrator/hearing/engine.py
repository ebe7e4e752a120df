"""The interface of a speech recogniser, and the choice of one."""

from collections.abc import Callable, Sequence
from typing import Protocol

from narrator.messages import Clip, Heard

ENGINES = ("whisper", "vosk")


class Engine(Protocol):
    def transcribe(self, clip: Clip, hints: str, checkpoint: Callable[[], None] = ...) -> Heard:
        """`hints` is prose that holds the names and phrases to expect.

        `checkpoint` is called between steps, and raises if the work is no longer wanted.
        """

    def unknown_words(self, text: str) -> Sequence[str]:
        """The words that this engine could never write."""


def load_engine(engine: str, model: str | None) -> Engine:
    if engine == "vosk":
        from narrator.hearing.vosk import VoskEngine

        return VoskEngine(model)
    from narrator.hearing.whisper import WhisperEngine

    return WhisperEngine(model)
