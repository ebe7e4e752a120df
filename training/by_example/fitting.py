"""Fits the network to runs of turns, and writes it out for play."""

import time
from itertools import chain, pairwise

import numpy as np
import torch
from safetensors.torch import load_file, save
from torch.nn import functional

from narrator.language.by_example.model import ADAPTER, NETWORK
from narrator.language.learned.model import base_folder
from training.__main__ import surprise
from training.by_example.network import Follower
from training.by_example.runs import tensors_of

_TURNS_TOGETHER, _DECAY, _EVENING_OUT = 48, 0.1, 0.3
_RATES = (2.5e-3, 4e-4)
"""For the network, and for its encoder."""
_MEASURES = ("words", "turns", "word_likeness", "turn_likeness")
OUTPUTS = ("about", "acts", "settles", "tags", "roles", "moves_remembered", "players_remembered")


def spread_of(sentences):
    """The centre of all talk, and a matrix that plays down the ways in which it mostly varies."""
    meanings = np.stack([sentence.parts[0] for sentence in sentences])
    sizes, directions = np.linalg.eigh(np.cov(meanings.T))
    spread = directions / np.sqrt(sizes + _EVENING_OUT * sizes.mean())
    return {"centre": meanings.mean(axis=0), "spread": np.ascontiguousarray(spread, np.float32)}


def loss_of(follower, steps):
    *heads, tags, roles, _, _ = follower(steps)
    loss = sum(
        surprise(scores, [getattr(step, name) for step in steps]).sum() * weight
        for name, scores, weight in zip(OUTPUTS, heads, (1, 0.6, 1), strict=False)
    )
    wanted = torch.tensor([tag for step in steps for tag in step.tags])
    loss += 0.5 * functional.cross_entropy(tags, wanted, reduction="sum")
    wanted = torch.tensor([role for step in steps for role in step.roles])
    loss += functional.cross_entropy(roles.flatten(0, 1), wanted, reduction="sum")
    return loss / len(steps)


def _cut(steps, random):
    """Only in mere talk, so that no move is parted from what led to it."""
    cuts, idle = [0], [len(steps[0].seen["turn_likeness"])]
    for at in range(1, len(steps) - _TURNS_TOGETHER // 3):
        due = at - cuts[-1] > _TURNS_TOGETHER * random.uniform(0.6, 1.6)
        if due and steps[at].about == steps[at - 1].about == idle:
            cuts.append(at)
    return [steps[first:last] for first, last in pairwise([*cuts, len(steps)])]


def untrained(lessons):
    sample = [tensors_of(versions[0]) for versions in lessons[:: len(lessons) // 30 or 1]]
    measures = {name: torch.cat([s[name].flatten(0, -2) for s in sample]) for name in _MEASURES}
    return Follower(load_file(base_folder() / "model.safetensors"), measures)


def fit(follower, lessons, epochs, random):
    """Each lesson has some versions of one run of turns, of which an epoch takes one."""
    weights = [*follower.network.parameters()], [*follower.encoder.learnt.values()]
    groups = [{"params": w, "weight_decay": d} for w, d in zip(weights, (_DECAY, 0), strict=True)]
    optimiser = torch.optim.AdamW(groups, fused=True)
    for epoch in range(epochs):
        started, total = time.monotonic(), 0.0
        runs = [run for versions in lessons for run in _cut(random.choice(versions), random)]
        random.shuffle(runs)
        for number, steps in enumerate(runs):
            progress = (epoch + number / len(runs)) / epochs
            for group, rate in zip(optimiser.param_groups, _RATES, strict=True):
                group["lr"] = rate * min(progress / 0.03 + 0.02, 1 - progress)
            loss = loss_of(follower, steps)
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(chain(*weights), 1)
            optimiser.step()
            total += loss.item()
        seconds = time.monotonic() - started
        print(f"Epoch {epoch + 1}: loss {total / len(runs):.3f}, {seconds:.0f} s", flush=True)


@torch.no_grad()
def export(follower, step):
    """`step` is any turn of several words, with which the graph is traced."""
    given = follower.eval().given([step])
    axes = {
        **{name: {0: "words"} for name in ("words", "states")},
        **{name: {0: "moves"} for name in ("turn_likeness", "centres")},
        "word_likeness": {0: "moves", 1: "words"},
        "owners": {1: "words"},
        "speaks": {0: "players"},
        "mentions": {0: "players", 1: "words"},
        "memory": {1: "moves"},
        "cast": {1: "players"},
    }
    torch.onnx.export(
        follower.network,
        tuple(given.values()),
        NETWORK,
        input_names=[*given],
        output_names=[*OUTPUTS],
        dynamic_axes=axes,
        dynamo=False,
    )
    ADAPTER.write_bytes(save({name: w.half() for name, w in follower.encoder.learnt.items()}))
