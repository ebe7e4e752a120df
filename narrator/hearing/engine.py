"""The interface of a speech recogniser, and the choice of one."""

from collections.abc import Sequence
from typing import Protocol

from narrator.messages import Clip, Heard

ENGINES = ("whisper", "vosk")


class Engine(Protocol):
    def transcribe(self, clip: Clip, hints: str) -> Heard:
        """`hints` is prose that holds the names and phrases to expect."""

    def unknown_words(self, text: str) -> Sequence[str]:
        """The words that this engine could never write."""


def load_engine(engine: str, model: str | None) -> Engine:
    if engine == "vosk":
        from narrator.hearing.vosk import VoskEngine

        return VoskEngine(model)
    from narrator.hearing.whisper import WhisperEngine

    return WhisperEngine(model)
