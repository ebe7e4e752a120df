"""Fits the network to runs of turns, and writes it out for play."""

import time
from itertools import pairwise

import numpy as np
import torch
from torch.nn import functional

from training.__main__ import surprise
from training.by_example.network import WIDTH, Network
from training.by_example.runs import tensors_of

_TURNS_TOGETHER, _RATE, _DECAY, _EVENING_OUT = 48, 2.5e-3, 0.1, 0.3
_MEASURES = ("words", "turns", "word_likeness", "turn_likeness")
OUTPUTS = ("about", "acts", "settles", "tags", "roles", "moves_remembered", "players_remembered")


def spread_of(sentences):
    """The centre of all talk, and a matrix that plays down the ways in which it mostly varies."""
    meanings = np.stack([sentence.parts[0] for sentence in sentences])
    sizes, directions = np.linalg.eigh(np.cov(meanings.T))
    spread = directions / np.sqrt(sizes + _EVENING_OUT * sizes.mean())
    return {"centre": meanings.mean(axis=0), "spread": np.ascontiguousarray(spread, np.float32)}


def _given(network, steps):
    seen, width = tensors_of(steps), WIDTH * len(getattr(network, "members", [network]))
    memory, cast = (torch.zeros(1, len(seen[name]), width) for name in ("turn_likeness", "speaks"))
    return seen | {"memory": memory, "cast": cast}


def scores_of(network, steps):
    return network(*_given(network, steps).values())


def loss_of(network, steps):
    *heads, tags, roles, _, _ = scores_of(network, steps)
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


def fit(lessons, epochs, random, after_each=lambda network: "", **options):
    """Each lesson has some versions of one run of turns, of which an epoch takes one."""
    sample = [tensors_of(versions[0]) for versions in lessons[:: len(lessons) // 30 or 1]]
    network = Network(
        {name: torch.cat([s[name].flatten(0, -2) for s in sample]) for name in _MEASURES},
        **options,
    )
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=_DECAY, fused=True)
    for epoch in range(epochs):
        started, total = time.process_time(), 0.0
        runs = [run for versions in lessons for run in _cut(random.choice(versions), random)]
        random.shuffle(runs)
        network.train()
        for number, steps in enumerate(runs):
            progress = (epoch + number / len(runs)) / epochs
            optimiser.param_groups[0]["lr"] = _RATE * min(progress / 0.03 + 0.02, 1 - progress)
            loss = loss_of(network, steps)
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
            total += loss.item()
        seconds = time.process_time() - started
        print(
            f"Epoch {epoch + 1}: loss {total / len(runs):.3f}, {seconds:.0f} s",
            after_each(network.eval()),
            flush=True,
        )
    return network


def export(network, step, path):
    seen = _given(network, [step])
    axes = {
        "words": {0: "words"},
        "word_likeness": {0: "moves", 1: "words"},
        "turn_likeness": {0: "moves"},
        "owners": {1: "words"},
        "speaks": {0: "players"},
        "mentions": {0: "players", 1: "words"},
        "memory": {1: "moves"},
        "cast": {1: "players"},
    }
    torch.onnx.export(
        network.eval(),
        tuple(seen.values()),
        path,
        input_names=[*seen],
        output_names=[*OUTPUTS],
        dynamic_axes=axes,
        dynamo=False,
    )
