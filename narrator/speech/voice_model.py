"""Finds a Piper voice, downloading and splitting it on first use."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
from piper import PiperConfig, PiperVoice, SynthesisConfig

from narrator.downloads import fetch, installed, unusable
from narrator.errors import BadInputError
from narrator.paths import cache
from narrator.speech.vocoder import Halves

_REPOSITORY = "rhasspy/piper-voices"
_SPLIT = "piper-split-1"
"""The cache's folder. A change to the graphs takes a new number."""
_PEAK_FILE, _SAMPLE = "peak.json", "Ah, how far the ball goes on!"
"""Piper sets a sentence's volume by its peak, which comes too late for one that is streamed."""
_LAST_BYTES = 1 << 20


@dataclass(frozen=True)
class VoiceModel:
    piper: PiperVoice
    halves: Halves
    peak: float
    recipe: bytes
    """Its `.onnx.json`, which people edit to change its pace, accent or speaker."""

    def frames(self, text: str, config: SynthesisConfig) -> Any:
        sentences = [phonemes for phonemes in self.piper.phonemize(text) if phonemes] or [[]]
        ids = map(self.piper.phonemes_to_ids, sentences)
        frames: list[Any] = [self.piper.phoneme_ids_to_audio(each, config) for each in ids]
        return np.hstack(frames)

    def sound(self, frames: Any, start: int = 0) -> Iterator[Any]:
        for piece in self.halves.sound(frames, start):
            yield np.clip(piece / np.float32(self.peak), -1, 1)


def cache_key(path: Path) -> str:
    """Voices of one quality are of one size, and people call their own `model.onnx`."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _LAST_BYTES))
        return f"{path.stem}-{sha256(file.read()).hexdigest()[:12]}"


def _load(path: Path) -> VoiceModel:
    recipe = path.with_suffix(".onnx.json").read_bytes()
    config = PiperConfig.from_dict(json.loads(recipe))

    def load(folder: Path, peak: float | None = None) -> VoiceModel:
        halves = Halves(folder)
        peak = peak or json.loads((folder / _PEAK_FILE).read_bytes())
        return VoiceModel(PiperVoice(session=halves, config=config), halves, peak, recipe)

    def make(draft: Path) -> None:
        from narrator.speech.splitting import split  # slow to import

        split(path, draft)
        model = load(draft, peak=1)
        sample = model.sound(model.frames(_SAMPLE, SynthesisConfig(noise_w_scale=0)))
        peak = max(float(np.abs(piece).max(initial=1e-3)) for piece in sample)
        (draft / _PEAK_FILE).write_text(json.dumps(peak))

    return installed(cache() / _SPLIT / cache_key(path), make, load)


def open_voice(voice: str) -> tuple[Path, VoiceModel]:
    given = Path(voice).expanduser()
    if path := next(filter(Path.is_file, [given, *sorted(given.glob("*.onnx"))]), None):
        try:
            return path, _load(path)
        except Exception as error:  # onnxruntime's errors share no base class
            raise BadInputError(
                f"{path} is not a Piper voice with its .onnx.json beside it."
            ) from error
    parts = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", voice)
    if not parts:
        raise BadInputError(
            f"'{voice}' is neither an .onnx file nor a Piper voice, such as en_US-john-medium."
        )
    file = f"{voice}.onnx"

    def make(draft: Path) -> None:
        draft.mkdir()
        for name in (f"{file}.json", file):
            remote = "/".join((parts[2], parts[1], parts[3], parts[4], name))
            fetch(_REPOSITORY, remote, draft.with_name("download")).replace(draft / name)
        try:
            _load(draft / file)
        except Exception as error:  # as above
            raise unusable(_REPOSITORY, error) from error

    return installed(
        cache() / "piper" / voice, make, lambda folder: (folder / file, _load(folder / file))
    )
