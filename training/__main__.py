"""python -m training DATA: writes assets/reader.safetensors."""

import argparse
import json
import time
from functools import partial
from pathlib import Path
from random import Random

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save
from torch.nn import functional

from narrator.language.learned.features import EARLIER_TURNS
from narrator.language.learned.model import ADAPTER, base_folder
from training.network import Network
from training.syllabus import Syllabus

_LEARNING_RATE, _SMOOTHING, _FOOLED_BELOW = 1.5e-3, 0.01, 0.85
_HEADS = ("commands", "acts", "settles")


def scores_of(network, rows):
    longest = max(len(row.ids) for row in rows)
    ids = [[*row.ids, *[0] * (longest - len(row.ids))] for row in rows]
    voices = [[*[-1] * (EARLIER_TURNS - len(row.earlier)), *row.earlier] for row in rows]
    return network(torch.tensor(ids), torch.tensor(voices))


def among(scores, allowed):
    barred = torch.full(scores.shape, -1e4)
    for place, answers in enumerate(allowed):
        barred[place, answers or slice(None)] = 0
    return scores + barred


def surprise(scores, allowed):
    """For each row, how unlikely it is thought that one of its right answers holds."""
    return scores.logsumexp(1) - among(scores, allowed).logsumexp(1)


def loss_of(network, rows):
    scores = scores_of(network, rows)
    loss = sum(surprise(scores[h], [getattr(row, h) for row in rows]).sum() for h in _HEADS)
    loss -= _SMOOTHING * sum(scores[head].log_softmax(1).mean(1).sum() for head in _HEADS)
    wanted = torch.tensor([tag for row in rows for tag in row.tags])
    loss += 0.4 * functional.cross_entropy(scores["tags"], wanted, reduction="sum")
    if known := [(n, rivals, [right]) for n, r in enumerate(rows) for rivals, right in r.choices]:
        places, rivals, rights = zip(*known, strict=True)
        loss += surprise(among(scores["choices"][list(places)], rivals), rights).sum()
    return loss / len(rows)


@torch.no_grad()
def is_fooled(network, rows):
    scores = scores_of(network.eval(), rows)
    network.train()
    about, settles = (surprise(scores[h], [getattr(r, h) for r in rows]) for h in _HEADS[::2])
    return (torch.exp(-settles - about) < _FOOLED_BELOW).tolist()


def train(options):
    random = Random(options.seed)
    torch.manual_seed(options.seed)
    torch.set_num_threads(options.threads)
    syllabus = Syllabus(options.data, random)
    labels = syllabus.labels.to_json()
    sizes = {head: len(labels[head]) for head in ("commands", "acts", "choices", "tags")}
    precision = torch.bfloat16 if options.bfloat16 else torch.float32
    network = Network(load_file(base_folder() / "model.safetensors"), sizes, precision)
    if not options.afresh:
        with safe_open(ADAPTER, "pt") as shipped:
            network.start_from(load_file(ADAPTER), json.loads(shipped.metadata()["labels"]), labels)
    optimiser = torch.optim.AdamW(
        network.learnt.values(), betas=(0.9, 0.98), weight_decay=0, fused=True
    )
    for epoch in range(options.epochs):
        started = time.monotonic()
        if epoch or not options.afresh:
            syllabus.mine(partial(is_fooled, network))
        batches, total = syllabus.batches(epoch), 0.0
        for step, rows in enumerate(batches):
            progress = (epoch + step / len(batches)) / options.epochs
            optimiser.param_groups[0]["lr"] = options.rate * min(
                progress / 0.02 + 0.02, 1, (1 - progress) / 0.7
            )
            loss = loss_of(network, rows)
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.learnt.values(), 2)
            optimiser.step()
            total += loss.item()
        print(
            f"Epoch {epoch + 1}: {sum(map(len, batches))} lines, {len(syllabus.mined)} mined, "
            f"loss {total / len(batches):.3f}, {time.monotonic() - started:.0f} s",
            flush=True,
        )
        weights = {name: value.detach().half() for name, value in network.learnt.items()}
        options.out.write_bytes(save(weights, {"labels": json.dumps(labels)}))


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m training", description="Trains the reader.")
    parser.add_argument("data", type=Path, help="the folder of public data")
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--rate", type=float, default=_LEARNING_RATE)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--afresh", action="store_true", help="not from the shipped adapter")
    parser.add_argument("--bfloat16", action="store_true", help="faster, on some processors")
    parser.add_argument("--out", type=Path, default=ADAPTER)
    train(parser.parse_args())
