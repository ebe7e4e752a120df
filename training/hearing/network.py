"""Whisper with a low-rank adapter, seeing its window just as `narrator.recognition` shows it."""

import torch
from safetensors.torch import load_file, save_file
from torch.nn import functional

from narrator.recognition.whisper.models import HEAD_SIZE

RANK = 16
_FROZEN = ("encoder.layers.0.", "encoder.layers.1.", "encoder.layers.2.")
"""They hear voices more than words, and a few synthetic voices would mislead them."""


class Whisper:
    def __init__(self, checkpoint, adapter=None):
        saved = load_file(checkpoint)
        self.weights = {name.removeprefix("model."): w.float() for name, w in saved.items()}
        self.adapter = {}
        for name, weight in self.weights.items():
            if ".layers." in name and weight.ndim == 2 and not name.startswith(_FROZEN):
                part, (rows, columns) = name.removesuffix(".weight"), weight.shape
                self.adapter[f"{part}.down"] = torch.randn(RANK, columns) / columns**0.5
                self.adapter[f"{part}.up"] = torch.zeros(rows, RANK)
        self.adapter |= {n: w.float() for n, w in (load_file(adapter) if adapter else {}).items()}
        for weight in self.adapter.values():
            weight.requires_grad_()

    def save(self, path):
        save_file({name: weight.detach().half() for name, weight in self.adapter.items()}, path)

    def _layers(self, half):
        count = sum(n.startswith(half) and n.endswith("fc1.bias") for n in self.weights)
        return [f"{half}.layers.{number}" for number in range(count)]

    def _dense(self, states, name):
        weights, adapter = self.weights, self.adapter
        result = functional.linear(states, weights[f"{name}.weight"], weights.get(f"{name}.bias"))
        if f"{name}.up" in adapter:
            result = result + states @ adapter[f"{name}.down"].T @ adapter[f"{name}.up"].T
        return result

    def _norm(self, states, name):
        gain, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return functional.layer_norm(states, gain.shape, gain, bias)

    def _attend(self, states, name, bias=None, source=None):
        normed = self._norm(states, f"{name}_layer_norm")
        source = normed if source is None else source
        query, key, value = (
            self._dense(given, f"{name}.{part}_proj").unflatten(2, (-1, HEAD_SIZE)).transpose(1, 2)
            for given, part in ((normed, "q"), (source, "k"), (source, "v"))
        )
        mixed = functional.scaled_dot_product_attention(
            query, key, value, bias, is_causal=bias is None
        )
        return states + self._dense(mixed.transpose(1, 2).flatten(2), f"{name}.out_proj")

    def _feed_forward(self, states, layer):
        wide = self._dense(self._norm(states, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return states + self._dense(functional.gelu(wide), f"{layer}.fc2")

    def _frames(self, window):
        states, weights = torch.from_numpy(window.spectrogram)[None], self.weights
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            kernel, bias = weights[f"{name}.weight"], weights[f"{name}.bias"]
            states = functional.gelu(functional.conv1d(states, kernel, bias, stride, 1))
        return states[0].T[window.picked] + weights["encoder.embed_positions.weight"][window.places]

    def loss(self, windows, prompts, transcripts):
        """Summed over the transcripts' tokens."""
        pad = torch.nn.utils.rnn.pad_sequence
        audio = pad([self._frames(window) for window in windows], True)
        counts = [torch.from_numpy(window.log_counts) for window in windows]
        bias = pad(counts, True, -1e9)[:, None, None]
        for layer in self._layers("encoder"):
            audio = self._feed_forward(self._attend(audio, f"{layer}.self_attn", bias), layer)
        audio = self._norm(audio, "encoder.layer_norm")

        pairs = list(zip(prompts, transcripts, strict=True))
        tokens = pad([torch.tensor([*prompt, *said[:-1]]) for prompt, said in pairs], True)
        wanted = pad([torch.tensor([-1] * (len(p) - 1) + said) for p, said in pairs], True, -1)
        meanings = self.weights["decoder.embed_tokens.weight"]
        places = self.weights["decoder.embed_positions.weight"][: tokens.shape[1]]
        states = meanings[tokens] + places
        for layer in self._layers("decoder"):
            states = self._attend(states, f"{layer}.self_attn")
            states = self._attend(states, f"{layer}.encoder_attn", bias, audio)
            states = self._feed_forward(states, layer)
        fits = self._norm(states[wanted >= 0], "decoder.layer_norm") @ meanings.T
        return functional.cross_entropy(fits, wanted[wanted >= 0], reduction="sum")
