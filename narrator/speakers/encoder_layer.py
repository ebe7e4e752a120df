"""Describes a voice by the states of Whisper's first encoder layer.

Later layers keep the words and discard the speaker. This one is computed here, because a voice is
judged on just the words of one move, and under either engine.
"""

from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

from narrator.recognition.whisper.spectrogram import log_mel

_HEAD_SIZE = 64
_QUIETEST_SHARE = 35


def _gelu(values: Any) -> Any:
    """In place where it can be, as fresh arrays of this size cost more than the sums."""
    result = values * values
    result *= 0.79788 * 0.044715
    result += 0.79788
    result *= values
    np.tanh(result, out=result)
    result += 1
    result *= values
    result *= 0.5
    return result


def fingerprint(path: Path) -> Any:
    """A few weights, which tell one model from another whatever its folder is called."""
    with safe_open(path, "numpy") as weights:
        return weights.get_tensor("encoder.conv1.bias")


class FirstLayer:
    def __init__(self, path: Path) -> None:
        self._weights = {
            name.removeprefix("encoder."): value.astype(np.float32, copy=False)
            for name, value in load_file(path).items()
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

    def frames(self, mel: Any) -> Any:
        """The second convolution's states, a row for each two of a spectrogram's."""
        return self._convolve(self._convolve(mel, "conv1", 1), "conv2", 2)

    def statistics(self, audio: Any) -> Any:
        """The spread of the first convolution, and the means of the second and of the layer."""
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
        out = states + self._dense(hidden, "layers.0.fc2")
        out -= self._weights["embed_positions.weight"][: len(two)]
        loudness = np.exp(9.2 * mel[:, 3:60]).sum(axis=1)
        spoken = one[loudness >= np.percentile(loudness, _QUIETEST_SHARE)]
        return np.concatenate([spoken.std(axis=0), two.mean(axis=0), out.mean(axis=0)])
