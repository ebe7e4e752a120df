"""Whisper on CTranslate2, with a window no longer than the utterance needs."""

import os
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
_MOST_HINT_TOKENS = 200
_BEAMS = 5
_LOOP_LETTERS = 12


class WhisperEngine:
    def __init__(self, model: str | None) -> None:
        folder = whisper_folder(model)
        # CTranslate2 leaves AVX-512 off unless asked.
        if {"AVX512_SKX", "X86_V4"} & set(
            np.show_config("dicts")["SIMD Extensions"].get("found", ())
        ):
            os.environ.setdefault("CT2_FORCE_CPU_ISA", "AVX512")
        try:
            # One thread is as quick as two at this size, and leaves a core for the voice.
            self.model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=1
            )
            self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # tokenizers raises a bare Exception
            raise BadInputError(
                f"The Whisper model in {folder} is damaged. Delete that folder."
            ) from error
        task = ["<|en|>", "<|transcribe|>"] if self.model.is_multilingual else []
        self.no_timestamps = self._special("<|notimestamps|>")
        self._start = [self._special(token) for token in ("<|startoftranscript|>", *task)]

    def _special(self, token: str) -> int:
        number = self.tokenizer.token_to_id(token)
        assert number is not None
        return number

    def opening(self, hints: str) -> list[int]:
        hinted = self.tokenizer.encode(f" {hints}", add_special_tokens=False).ids[
            -_MOST_HINT_TOKENS:
        ]
        return [self._special("<|startofprev|>"), *hinted, *self._start] if hints else self._start

    def unknown_words(self, text: str) -> Sequence[str]:
        return ()

    def transcribe(self, clip: Clip, hints: str) -> Heard:
        seconds = len(clip.audio) / RATE
        window = min(_LONGEST_WINDOW, max(_SHORTEST_WINDOW, int(seconds + 1) + _TRAILING_SILENCE))
        features = log_mel(clip.audio[: window * RATE], self.model.n_mels, window * RATE // HOP)
        encoded = self.model.encode(ctranslate2.StorageView.from_array(features[None]))
        evidence = _Evidence(self, encoded, hints, len(clip.audio))
        return Heard(evidence.hear_again(hints), clip, evidence)


class _Evidence:
    def __init__(self, engine: WhisperEngine, encoded: Any, hints: str, samples: int) -> None:
        self._engine = engine
        self._encoded = encoded
        self._hints = hints
        self._samples = samples
        self._alignments: dict[tuple[str, str], tuple[list[Span], Any]] = {}

    def _decode(self, hints: str, beams: int) -> list[str]:
        prompt = [*self._engine.opening(hints), self._engine.no_timestamps]
        most = 8 + _TOKENS_A_SECOND * self._samples // RATE
        [result] = self._engine.model.generate(
            self._encoded,
            [prompt],
            beam_size=beams,
            num_hypotheses=beams,
            # CTranslate2 allows the lesser of half of this, and what the prompt leaves of it.
            max_length=min(448, max(2 * most, len(prompt) + most)),
        )
        return [
            _without_loops(self._engine.tokenizer.decode(ids[:most]))
            for ids in result.sequences_ids
        ]

    def alternatives(self) -> Sequence[str]:
        return self._decode(self._hints, _BEAMS)

    def hear_again(self, hints: str) -> str:
        return self._decode(hints, 1)[0]

    def _align(self, wording: str, hints: str) -> tuple[list[Span], Any]:
        if (wording, hints) not in self._alignments:
            tokens = self._engine.tokenizer.encode(f" {wording}", add_special_tokens=False)
            frames = max(20, self._samples // HOP)
            [result] = self._engine.model.align(
                self._encoded, self._engine.opening(hints), [tokens.ids], frames
            )
            self._alignments[wording, hints] = (
                [(start - 1, end - 1) for start, end in tokens.offsets],
                result,
            )
        return self._alignments[wording, hints]

    def fit(self, wording: str, hints: str) -> Sequence[tuple[Span, float]]:
        spans, result = self._align(wording, hints)
        logs = np.log(np.maximum(result.text_token_probs, 1e-9)).tolist()
        return list(zip(spans, logs, strict=False))

    def locate(self, wording: str, span: Span) -> Span:
        hints = next((hints for text, hints in self._alignments if text == wording), "")
        spans, result = self._align(wording, hints)
        inside = {n for n, (start, end) in enumerate(spans) if start < span[1] and end > span[0]}
        times = [time for token, time in result.alignments if token in inside]
        return (min(times) * 2 * HOP, (max(times) + 1) * 2 * HOP) if times else (0, self._samples)


def _without_loops(text: str) -> str:
    """A short window can set Whisper repeating a sentence, which would be a second move."""
    text = text.strip()
    again = text.find(text[:_LOOP_LETTERS], _LOOP_LETTERS) if len(text) > _LOOP_LETTERS else -1
    loops = again > 0 and text.startswith(text[again : 2 * again].rstrip(" .,"))
    return text[:again].strip() if loops else text
