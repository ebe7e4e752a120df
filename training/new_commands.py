"""python -m training.new_commands DATA: teaches the shipped network requests that it lacks.

Only the outputs for new commands, choices and tags are fitted. The rest stays as it is, so this
takes minutes, and no reading changes unless a new request wins it.
"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np
import torch
from safetensors import safe_open
from safetensors.numpy import load_file, save
from torch.nn import functional

from narrator.language.learned.features import MEMORY, WIDTH
from narrator.language.learned.heads import Heads
from narrator.language.learned.model import ADAPTER, open_model
from training.labels import UNKNOWN
from training.syllabus import Syllabus

_HEADS = ("commands", "choices", "tags")
_VARIANTS, _GRAMMAR_SAMPLES, _OTHER_LINES = 6, 12, 16_000
_DECAY = {"commands": 0.3, "choices": 1.0, "tags": 3.0}
"""The penalty on the squares of the new weights, beside the loss summed over all lines."""


def widened(weights, old, new):
    """With a row for each label, which is empty for those that are new."""
    weights = dict(weights)
    for head in _HEADS:
        for part in ("weight", "bias", "memory"):
            known = dict(zip(old[head], weights[f"{head}.{part}"], strict=True))
            empty = np.zeros_like(weights[f"{head}.{part}"][0])
            weights[f"{head}.{part}"] = np.stack([known.get(name, empty) for name in new[head]])
    return weights


def features(rows, weights):
    """For each row, each head's present scores and what it reads them from."""
    heads = {name: value.astype(np.float32) for name, value in weights.items()}
    for part, more in (("weight", np.eye(WIDTH)), ("bias", np.zeros(WIDTH))):
        heads[f"commands.{part}"] = np.concatenate([heads[f"commands.{part}"], more])
    heads["commands.memory"] = np.concatenate([heads["commands.memory"], np.zeros((WIDTH, MEMORY))])
    model, scoring, gists = open_model(), Heads(heads), []
    for row in rows:
        states = model.encoding.states(tuple(row.ids))
        scores = scoring(states, [*zip(gists[::-1], row.earlier[::-1], strict=False)][::-1])
        gists = [*gists[-len(row.earlier) - 5 :], states.mean(axis=0)]
        yield {
            "commands": (scores["commands"][:-WIDTH], scores["commands"][-WIDTH:]),
            "choices": (scores["choices"], gists[-1]),
            "tags": (scores["tags"], states),
        }


def fit(cases, new, decay):
    """A case is the scores, their source, the outputs that compete, and those that are right."""
    scores, sources = (torch.tensor(np.stack([c[n] for c in cases])).float() for n in (0, 1))
    rivals, right = (torch.full(scores.shape, -1e4) for _ in range(2))
    for number, case in enumerate(cases):
        rivals[number, case[2]], right[number, case[3]] = 0, 0
    centre, places = sources.mean(0), torch.tensor(new)
    sources = sources - centre
    weight, bias = (torch.zeros(n, requires_grad=True) for n in ((len(new), WIDTH), len(new)))
    optimiser = torch.optim.LBFGS([weight, bias], max_iter=150, line_search_fn="strong_wolfe")

    def loss():
        optimiser.zero_grad()
        all_ = scores.index_copy(1, places, functional.linear(sources, weight, bias))
        total = ((all_ + rivals).logsumexp(1) - (all_ + right).logsumexp(1)).sum()
        total = total + decay * weight.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return weight.detach().numpy(), (bias - weight @ centre).detach().numpy()


def cases_of(rows, found, labels, new):
    """An old line is right if no new command takes it, whichever old one does."""
    cases = {head: [] for head in _HEADS}
    everything = [*range(len(labels["commands"]))]
    old = [number for number in everything if number not in new["commands"]]
    for row, read in zip(rows, found, strict=True):
        own = [number for number in row.commands if number in new["commands"]]
        cases["commands"].append((*read["commands"], everything, own or old))
        for rivals, right in row.choices:
            if right in new["choices"]:
                cases["choices"].append((*read["choices"], rivals, [right]))
        slots = labels["slots"].get(own[0], ()) if own else ()
        for at, tag in enumerate(row.tags if {*slots} & {*new["tags"]} else ()):
            if tag != UNKNOWN and tag in (0, *slots):
                cases["tags"].append((*(part[at] for part in read["tags"]), [0, *slots], [tag]))
    return cases


def teach(options):
    random = Random(options.seed)
    torch.set_num_threads(1)
    syllabus = Syllabus(options.data, random)
    with safe_open(ADAPTER, "numpy") as shipped:
        old = json.loads(shipped.metadata()["labels"])
    labels = syllabus.labels.to_json()
    new = {h: [n for n, name in enumerate(labels[h]) if name not in old[h]] for h in _HEADS}
    if not new["commands"]:
        raise SystemExit("The network knows every command that has examples.")
    names = {labels["commands"][number] for number in new["commands"]}
    rows = syllabus.lines_for(names, _VARIANTS, _GRAMMAR_SAMPLES, _OTHER_LINES)
    slots = {number: set() for number in new["commands"]}
    for row in rows:
        slots.get(next(iter(row.commands), None), set()).update(tag for tag in row.tags if tag > 0)
    weights = widened(load_file(ADAPTER), old, labels)
    cases = cases_of(rows, features(rows, weights), labels | {"slots": slots}, new)
    for head in (head for head in _HEADS if new[head]):
        fitted = fit(cases[head], new[head], _DECAY[head])
        weights[f"{head}.weight"][new[head]], weights[f"{head}.bias"][new[head]] = fitted
    options.out.write_bytes(save(weights, {"labels": json.dumps(labels)}))
    print(f"Taught {', '.join(sorted(names))}, from {len(rows)} lines.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m training.new_commands", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=ADAPTER)
    teach(parser.parse_args())
