"""Describes a voice by the states of Whisper's first encoder layer.

Later layers keep the words and discard the speaker, and CTranslate2 returns only the last, so
this one layer is computed here.
"""

from typing import Any

import numpy as np
from safetensors.numpy import load_file

from narrator.hearing.features import log_mel
from narrator.hearing.whisper_models import FIRST_LAYER_FILE, whisper_folder
from narrator.messages import RATE

_HEAD_SIZE = 64
_PIECE = 4 * RATE


def _gelu(values: Any) -> Any:
    return 0.5 * values * (1 + np.tanh(0.79788 * values * (1 + 0.044715 * values * values)))


class VoiceFeatures:
    def __init__(self, model: str | None) -> None:
        path = whisper_folder(model) / FIRST_LAYER_FILE
        path = path if path.exists() else whisper_folder(None) / FIRST_LAYER_FILE
        self.name = path.parent.name
        self._weights = {
            name.removeprefix("encoder."): value for name, value in load_file(path).items()
        }

    def _dense(self, states: Any, name: str) -> Any:
        weight = self._weights[f"{name}.weight"]
        return states @ weight.reshape(len(weight), -1).T + self._weights.get(f"{name}.bias", 0)

    def _convolve(self, states: Any, name: str, stride: int) -> Any:
        windows = np.lib.stride_tricks.sliding_window_view(
            np.pad(states, ((1, 1), (0, 0))), 3, axis=0
        )
        return _gelu(self._dense(windows[::stride].reshape(-1, states.shape[1] * 3), name))

    def _norm(self, states: Any, name: str) -> Any:
        scaled = (states - states.mean(1, keepdims=True)) / np.sqrt(
            states.var(1, keepdims=True) + 1e-5
        )
        return scaled * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]

    def __call__(self, audio: Any) -> tuple[Any, Any]:
        """The features and the loudness of every 20 ms."""
        pieces = np.array_split(audio, max(1, round(len(audio) / _PIECE)))
        features, loudness = zip(*map(self._piece, pieces), strict=True)
        return np.concatenate(features), np.concatenate(loudness)

    def _piece(self, audio: Any) -> tuple[Any, Any]:
        mel = log_mel(audio, self._weights["conv1.weight"].shape[1]).T
        one = self._convolve(mel, "conv1", 1)
        two = self._convolve(one, "conv2", 2)
        states = two + self._weights["embed_positions.weight"][: len(two)]
        normed = self._norm(states, "layers.0.self_attn_layer_norm")
        query, key, value = (
            self._dense(normed, f"layers.0.self_attn.{part}_proj")
            .reshape(len(states), -1, _HEAD_SIZE)
            .swapaxes(0, 1)
            for part in "qkv"
        )
        scores = query @ key.swapaxes(1, 2) / _HEAD_SIZE**0.5
        attention = np.exp(scores - scores.max(2, keepdims=True))
        mixed = (
            (attention / attention.sum(2, keepdims=True) @ value)
            .swapaxes(0, 1)
            .reshape(states.shape)
        )
        states = states + self._dense(mixed, "layers.0.self_attn.out_proj")
        hidden = _gelu(self._dense(self._norm(states, "layers.0.final_layer_norm"), "layers.0.fc1"))
        out = (
            states
            + self._dense(hidden, "layers.0.fc2")
            - self._weights["embed_positions.weight"][: len(two)]
        )
        return np.hstack([one[::2], out]), np.exp(9.2 * mel[::2, 3:60]).sum(axis=1)
