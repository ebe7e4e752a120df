"""Merges the adapter into the base model's weights, and writes them as one int8 graph."""

import shutil
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

from narrator.language.learned.features import HEADS, LAYERS, NORM_EPSILON, WIDTH
from narrator.onnx_graph import Graph


def convert(base: Path, adapter: Path, target: Path, biased: bool = False) -> None:
    """A biased network has a second input, which is added to each layer's attention."""
    weights = load_file(base / "model.safetensors")
    learnt = {name: value.astype(np.float32) for name, value in load_file(adapter).items()}
    for name in [name.removesuffix(".up") for name in learnt if name.endswith(".up")]:
        weights[f"{name}.weight"] = (
            weights[f"{name}.weight"] + learnt[f"{name}.up"] @ learnt[f"{name}.down"]
        )
    weights |= learnt
    target.mkdir(parents=True)
    heads = {name: value for name, value in learnt.items() if not name.startswith("encoder.")}
    save_file(heads, target / "heads.safetensors")
    shutil.copy(base / "tokenizer.json", target)
    table = {
        kind: weights[f"embeddings.{kind}_embeddings.weight"]
        for kind in ("word", "position", "token_type")
    }
    np.save(target / "words.npy", table["word"].astype(np.float16))
    np.save(target / "positions.npy", table["position"] + table["token_type"][0])

    graph = Graph(weights)
    states = graph.norm(graph.input("pieces", WIDTH), "embeddings.LayerNorm", NORM_EPSILON)
    bias = graph.input(HEADS, "pieces", "pieces") if biased else ""
    for number in range(LAYERS):
        states = _layer(graph, states, f"encoder.layer.{number}", bias)
    graph.save([states], target / "network.onnx")


def _layer(graph: Graph, states: str, layer: str, bias: str) -> str:
    def by_head(part: str, order: tuple[int, ...] = (1, 0, 2)) -> str:
        return graph("Transpose", graph("Reshape", part, [0, HEADS, -1]), perm=order)

    def joined(before: str, change: str, name: str) -> str:
        total = graph("Add", before, graph.dense(change, f"{name}.dense"))
        return graph.norm(total, f"{name}.LayerNorm", NORM_EPSILON)

    fused = graph.dense(
        states, *(f"{layer}.attention.self.{part}" for part in ("query", "key", "value"))
    )
    query, key, value = graph.several(3, "Split", fused, axis=-1, num_outputs=3)
    scores = graph("MatMul", by_head(query), by_head(key, (1, 2, 0)))
    scores = graph("Mul", scores, np.float32((WIDTH / HEADS) ** -0.5))
    shares = graph("Softmax", graph("Add", scores, bias) if bias else scores)
    mixed = graph("Transpose", graph("MatMul", shares, by_head(value)), perm=(1, 0, 2))
    states = joined(states, graph("Reshape", mixed, [0, -1]), f"{layer}.attention.output")
    return joined(
        states, graph.gelu(graph.dense(states, f"{layer}.intermediate.dense")), f"{layer}.output"
    )
