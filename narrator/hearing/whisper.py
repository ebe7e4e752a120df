"""Whisper on CTranslate2, with a window no longer than the utterance needs."""

import re
from collections.abc import Sequence
from typing import Any

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from narrator.errors import BadInputError
from narrator.hearing.features import HOP, log_mel
from narrator.hearing.whisper_models import whisper_folder
from narrator.messages import RATE, Clip, Heard, Span

# Whisper was trained on 30 s windows. Below this, or with no silence at the end, it repeats itself.
_SHORTEST_WINDOW = 8
_TRAILING_SILENCE = 2
_LONGEST_WINDOW = 30
_TOKENS_A_SECOND = 7
_MOST_HINT_TOKENS = 150
_BEAMS = 5


class WhisperEngine:
    def __init__(self, model: str | None) -> None:
        folder = whisper_folder(model)
        try:
            # One thread is as quick as two at this size, and leaves a core for the voice.
            self.model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
            self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # tokenizers raises a bare Exception
            raise BadInputError(f"The Whisper model in {folder} is damaged. Delete that folder.") from error
        task = ["<|en|>", "<|transcribe|>"] if self.model.is_multilingual else []
        self.start = [self._special(token) for token in ("<|startoftranscript|>", *task)]

    def _special(self, token: str) -> int:
        return int(self.tokenizer.token_to_id(token))

    def unknown_words(self, text: str) -> Sequence[str]:
        return ()

    def transcribe(self, clip: Clip, hints: str) -> Heard:
        seconds = len(clip.audio) / RATE
        window = min(_LONGEST_WINDOW, max(_SHORTEST_WINDOW, int(seconds + 1) + _TRAILING_SILENCE))
        features = log_mel(clip.audio[: window * RATE], self.model.n_mels, window * RATE // HOP)
        encoded = self.model.encode(ctranslate2.StorageView.from_array(features[None]))
        hinted = self.tokenizer.encode(f" {hints}", add_special_tokens=False).ids[-_MOST_HINT_TOKENS:]
        prompt = [self._special("<|startofprev|>"), *hinted] if hints else []
        prompt += [*self.start, self._special("<|notimestamps|>")]
        evidence = _Evidence(self, encoded, prompt, len(clip.audio))
        return Heard(evidence.decode(beams=1)[0], clip, evidence)


class _Evidence:
    def __init__(self, engine: WhisperEngine, encoded: Any, prompt: list[int], samples: int) -> None:
        self._engine = engine
        self._encoded = encoded
        self._prompt = prompt
        self._samples = samples
        self._alignments: dict[str, tuple[list[Span], Any]] = {}

    def decode(self, beams: int) -> list[str]:
        most = 8 + _TOKENS_A_SECOND * self._samples // RATE
        [result] = self._engine.model.generate(
            self._encoded,
            [self._prompt],
            beam_size=beams,
            num_hypotheses=beams,
            # CTranslate2 allows the lesser of half of this, and what the prompt leaves of it.
            max_length=min(448, max(2 * most, len(self._prompt) + most)),
        )
        return [_without_loops(self._engine.tokenizer.decode(ids[:most])) for ids in result.sequences_ids]

    def alternatives(self) -> Sequence[str]:
        return self.decode(_BEAMS)

    def _align(self, wording: str) -> tuple[list[Span], Any]:
        if wording not in self._alignments:
            tokens = self._engine.tokenizer.encode(f" {wording}", add_special_tokens=False)
            frames = max(20, self._samples // HOP)
            [result] = self._engine.model.align(self._encoded, self._engine.start, [tokens.ids], frames)
            self._alignments[wording] = ([(start - 1, end - 1) for start, end in tokens.offsets], result)
        return self._alignments[wording]

    def fit(self, wording: str) -> Sequence[tuple[Span, float]]:
        spans, result = self._align(wording)
        logs = np.log(np.maximum(result.text_token_probs, 1e-9)).tolist()
        return list(zip(spans, logs, strict=False))

    def locate(self, wording: str, span: Span) -> Span:
        spans, result = self._align(wording)
        inside = {n for n, (start, end) in enumerate(spans) if start < span[1] and end > span[0]}
        times = [time for token, time in result.alignments if token in inside]
        return (min(times) * 2 * HOP, (max(times) + 1) * 2 * HOP) if times else (0, self._samples)


def _without_loops(text: str) -> str:
    """A short window can set Whisper repeating a sentence, which would be a second move."""
    text = text.strip()
    loop = re.search(r"(\b.{12,}?)\W*\1", text, re.IGNORECASE)
    return text[: loop.end(1)] if loop and loop.start() == 0 else text
