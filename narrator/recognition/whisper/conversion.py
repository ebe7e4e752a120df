"""Converts OpenAI's Whisper checkpoints to int8 ONNX graphs, without torch.

The decoder's graph takes any tree of tokens in one step: a mask says which earlier tokens each
new one follows. Published exports take one sequence and a 30 s window.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

from narrator.onnx_graph import RUNTIME, Graph
from narrator.recognition.whisper.models import FIRST_LAYER_FILE, HEAD_SIZE, LIKELIEST


class _Graph(Graph):
    """With the parts of a Whisper layer."""

    def projections(self, states: str, name: str, parts: str) -> list[str]:
        fused = self.dense(states, *(f"{name}.{part}_proj" for part in parts))
        return self.several(len(parts), "Split", fused, axis=-1, num_outputs=len(parts))

    def feed_forward(self, states: str, layer: str) -> str:
        wide = self.dense(self.norm(states, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self("Add", states, self.dense(self.gelu(wide), f"{layer}.fc2"))

    def by_head(self, states: str, order: tuple[int, ...] = (1, 0, 2)) -> str:
        """From rows by width to heads by rows by head size, or to another order of those."""
        return self("Transpose", self("Reshape", states, [0, -1, HEAD_SIZE]), perm=order)

    def shares(self, scores: str, bias: str) -> str:
        return self("Softmax", self("Add", scores, bias))

    def attended(self, states: str, mixed: str, name: str) -> str:
        rows = self("Reshape", self("Transpose", mixed, perm=(1, 0, 2)), [0, -1])
        return self("Add", states, self.dense(rows, f"{name}.out_proj"))


def _write_encoder(graph: _Graph, config: dict[str, Any], path: Path) -> None:
    """Chosen frames of a spectrogram give the keys and values for each decoder layer."""
    states = graph("Unsqueeze", graph.input(config["num_mel_bins"], "hops"), [0])
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel, bias = graph.weights[f"{name}.weight"], graph.weights[f"{name}.bias"]
        states = graph.gelu(graph("Conv", states, kernel, bias, pads=(1, 1), strides=(stride,)))
    states = graph("Transpose", graph("Squeeze", states, [0]))
    states = graph("Gather", states, graph("Cast", graph.input("frames"), to=TensorProto.INT64))
    states = graph("Add", states, graph.input("frames", config["d_model"]))
    log_counts = graph.input("frames")
    for number in range(config["encoder_layers"]):
        layer = f"encoder.layers.{number}"
        normed = graph.norm(states, f"{layer}.self_attn_layer_norm")
        query, key, value = graph.projections(normed, f"{layer}.self_attn", "qkv")
        scores = graph("MatMul", graph.by_head(query), graph.by_head(key, (1, 2, 0)))
        mixed = graph("MatMul", graph.shares(scores, log_counts), graph.by_head(value))
        states = graph.feed_forward(graph.attended(states, mixed, f"{layer}.self_attn"), layer)
    states = graph.norm(states, "encoder.layer_norm")
    outputs: list[str] = []
    for number in range(config["decoder_layers"]):
        both = graph.projections(states, f"decoder.layers.{number}.encoder_attn", "kv")
        outputs += map(graph.by_head, both)
    graph.save(outputs, path)


def _write_decoder(
    graph: _Graph, config: dict[str, Any], timing_heads: list[list[int]], path: Path
) -> None:
    """New tokens give their states, where in the audio they look, and their keys and values."""
    heads, layers = config["decoder_attention_heads"], range(config["decoder_layers"])
    states, mask = graph.input("new", config["d_model"]), graph.input("new", "all")
    log_counts = graph.input("frames")
    audio = [[graph.input(heads, "frames", HEAD_SIZE) for _ in "kv"] for _ in layers]
    past = [[graph.input("old", heads, HEAD_SIZE) for _ in "kv"] for _ in layers]
    counts = [graph("Shape", rows, end=1) for rows in (past[0][0], states)]
    old_and_new = graph("Concat", *counts, axis=0)
    gazes, remembered = [], []

    def times(left: str, right: str, **turns: int) -> str:
        return graph("FusedMatMul", left, right, domain=RUNTIME, **turns)

    for number in layers:
        layer = f"decoder.layers.{number}"
        normed = graph.norm(states, f"{layer}.self_attn_layer_norm")
        query, *own = graph.projections(normed, f"{layer}.self_attn", "qkv")
        query, own = graph.by_head(query), [graph("Reshape", v, [0, -1, HEAD_SIZE]) for v in own]
        remembered += own
        # Old and new are kept apart, since joining them would copy the whole past at each step.
        keys, values = zip(past[number], own, strict=True)
        scores = graph("Concat", *(times(query, k, transB=1, transBatchB=1) for k in keys), axis=2)
        weights = graph.shares(scores, mask)
        shares = zip(graph.several(2, "Split", weights, old_and_new, axis=2), values, strict=True)
        mixed = graph("Add", *(times(share, value, transBatchB=1) for share, value in shares))
        states = graph.attended(states, mixed, f"{layer}.self_attn")

        normed = graph.norm(states, f"{layer}.encoder_attn_layer_norm")
        query = graph.by_head(graph.dense(normed, f"{layer}.encoder_attn.q_proj"))
        weights = graph.shares(times(query, audio[number][0], transB=1), log_counts)
        if chosen := [head for at, head in timing_heads if at == number]:
            gazes.append(graph("Gather", weights, chosen))
        mixed = graph("MatMul", weights, audio[number][1])
        states = graph.feed_forward(graph.attended(states, mixed, f"{layer}.encoder_attn"), layer)
    final = graph.norm(states, "decoder.layer_norm")
    graph.save([final, graph("Concat", *gazes, axis=0), *remembered], path)


def _write_chooser(graph: _Graph, vocabulary: Any, barred: list[int], path: Path) -> None:
    """Decoder states give the likeliest next tokens and their log probabilities."""
    states = graph.input("rows", vocabulary.shape[1])
    bar = np.where(np.isin(np.arange(len(vocabulary)), barred), np.float32(-1e4), np.float32(0))
    fits = graph("Add", graph("LogSoftmax", graph.product(states, vocabulary)), bar)
    graph.save(graph.several(2, "TopK", fits, [LIKELIEST]), path)


def weights_of(checkpoint: Path, adapter: Path | None) -> dict[str, Any]:
    """With the adapter folded in, so that it costs nothing to run."""
    weights = {
        name.removeprefix("model."): value.astype(np.float32)
        for name, value in load_file(checkpoint / "model.safetensors").items()
    }
    learnt = load_file(adapter) if adapter else {}
    for part in {name.rpartition(".")[0] for name in learnt}:
        up, down = (learnt[f"{part}.{half}"].astype(np.float32) for half in ("up", "down"))
        weights[f"{part}.weight"] += up @ down
    return weights


def convert(checkpoint: Path, target: Path, adapter: Path | None) -> None:
    config = json.loads((checkpoint / "config.json").read_bytes())
    generation = json.loads((checkpoint / "generation_config.json").read_bytes())
    end = Tokenizer.from_file(str(checkpoint / "tokenizer.json")).token_to_id("<|endoftext|>")
    assert end is not None
    weights = weights_of(checkpoint, adapter)
    target.mkdir(parents=True)
    shutil.copy(checkpoint / "tokenizer.json", target)
    first_layer = ("encoder.conv", "encoder.embed_positions", "encoder.layers.0.")
    kept = {name: value for name, value in weights.items() if name.startswith(first_layer)}
    save_file(kept, target / FIRST_LAYER_FILE)
    for table in ("decoder.embed_tokens", "decoder.embed_positions", "encoder.embed_positions"):
        np.save(target / f"{table}.npy", weights[f"{table}.weight"].astype(np.float16))

    # Attention's scale is folded into the queries.
    weights |= {name: value / HEAD_SIZE**0.5 for name, value in weights.items() if "q_proj" in name}
    _write_encoder(_Graph(weights), config, target / "encoder.onnx")
    _write_decoder(_Graph(weights), config, generation["alignment_heads"], target / "decoder.onnx")
    vocabulary = weights["decoder.embed_tokens.weight"][: end + 1]
    _write_chooser(
        _Graph(weights), vocabulary, generation["suppress_tokens"], target / "chooser.onnx"
    )
