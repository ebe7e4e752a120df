"""Vosk, as a `Recogniser`.

It runs with its whole vocabulary. Given a grammar, it forces chatter into the listed phrases.
"""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import vosk

from narrator.downloads import fetch, installed, unusable
from narrator.errors import BadInputError
from narrator.messages import RATE, Clip, Span
from narrator.paths import cache
from narrator.recognition.recogniser import Heard

DEFAULT_MODEL = "vosk-model-small-en-us-0.15"
_REPOSITORY = "rhasspy/vosk-models"
_ABBREVIATED = ("mr", "mrs", "ms", "dr", "st")
_STEP = RATE // 5


def _load(folder: Path) -> Any:
    vosk.SetLogLevel(-2)
    return vosk.Model(str(folder))


def _open_model(name: str) -> Any:
    given = Path(name).expanduser()
    if given.is_dir():
        try:
            return _load(given)
        except Exception as error:  # vosk raises a bare Exception
            raise BadInputError(
                f"{given} is not a Vosk model. Name the unzipped folder."
            ) from error
    if not re.fullmatch(r"vosk-model-[\w.-]+", name):
        raise BadInputError(
            f"'{name}' is neither a folder nor a Vosk model, such as {DEFAULT_MODEL}."
        )

    def make(draft: Path) -> None:
        try:
            with ZipFile(fetch(_REPOSITORY, f"en/{name}.zip", draft.parent)) as archive:
                archive.extractall(draft.parent)
            draft.stat()
        except (BadZipFile, FileNotFoundError) as error:
            raise unusable(_REPOSITORY, error) from error

    return installed(cache() / "vosk" / name, make, _load)


@dataclass(frozen=True)
class _Word:
    text: str
    start: int
    end: int


class VoskRecogniser:
    def __init__(self, model: str | None) -> None:
        self._model = _open_model(model or DEFAULT_MODEL)

    def unknown_words(self, text: str) -> Sequence[str]:
        words = re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)?", text)
        return [
            word
            for word in words
            if word.lower() not in _ABBREVIATED
            and self._model.vosk_model_find_word(word.lower()) < 0
        ]

    def transcribe(
        self, clip: Clip, hints: str, checkpoint: Callable[[], None] = lambda: None
    ) -> Heard:
        recogniser, results = vosk.KaldiRecognizer(self._model, RATE), []
        recogniser.SetWords(True)
        samples = (clip.audio.clip(-1, 1) * 32767).astype("<i2")
        for start in range(0, len(samples), _STEP):
            checkpoint()
            if recogniser.AcceptWaveform(samples[start : start + _STEP].tobytes()):
                results.append(recogniser.Result())
        words = [
            _Word(word["word"], int(word["start"] * RATE), int(word["end"] * RATE))
            for result in (*results, recogniser.FinalResult())
            for word in json.loads(result).get("result", ())
        ]
        return Heard(" ".join(word.text for word in words), clip, _Evidence(words, clip))


@dataclass(frozen=True)
class _Evidence:
    words: Sequence[_Word]
    clip: Clip

    def alternatives(self) -> Sequence[str]:
        return ()

    def hear_again(self, hints: str) -> str:
        return " ".join(word.text for word in self.words)

    def fit(self, wording: str, hints: str) -> None:
        return None

    def best_of(
        self, wordings: Sequence[str], hints: str, count: int, floor: float
    ) -> Sequence[tuple[float, str]]:
        return ()

    def locate(self, wording: str, span: Span) -> Span:
        inside = self.words[wording[: span[0]].count(" ") : len(wording[: span[1]].split())]
        if not inside:
            return 0, len(self.clip.audio)
        return inside[0].start, inside[-1].end
