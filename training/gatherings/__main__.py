"""python -m training.gatherings DATA: writes assets/gathering.safetensors."""

import argparse
import json
import time
from collections import deque
from dataclasses import asdict
from pathlib import Path
from random import Random

import torch
from safetensors.torch import load_file, save

from narrator.language.gathering.model import ADAPTER, MOST_PIECES
from narrator.language.learned import model as reader
from narrator.language.learned.features import Encoder
from training.corpora import public_talk
from training.gatherings.composing import Composer
from training.gatherings.network import Network
from training.gatherings.rehearsal import rehearse
from training.gatherings.scripts import FORM, scripts
from training.gatherings.variation import Variation

_WINDOWS, _LOOKED_BACK_ON = 2, 2
"""The windows in a batch, and the turns that two windows share."""
_AVERAGED = 8
"""The last epochs, whose mean is steadier on new talk than any one of them."""
_COMPOSED = 60
"""Gatherings in each epoch, beside those that are written out."""
_PACES, _HEADS_PACE = {"encoder": 1, "relations": 20, "flags": 0.3}, 3
"""How fast each part learns."""


def windows_of(rows, random):
    start, past, room = 0, 0, random.randrange(MOST_PIECES // 2, MOST_PIECES)
    while start + past < len(rows):
        end = start + past + 1
        while end < len(rows) and sum(len(r.heard.seen.ids) for r in rows[start : end + 1]) <= room:
            end += 1
        yield rows[start:end], past
        past = min(_LOOKED_BACK_ON, end - start)
        start, room = end - past, MOST_PIECES


def batches_of(written, variation, encoder, random):
    windows = [
        window
        for script in written
        for window in windows_of(
            list(rehearse(variation.script(script), variation.manner(), encoder)), random
        )
    ]
    random.shuffle(windows)
    return [windows[n : n + _WINDOWS] for n in range(0, len(windows), _WINDOWS)]


def starting_network(options):
    network = Network(load_file(reader.base_folder() / "model.safetensors"))
    with torch.no_grad():
        for name, value in load_file(options.start).items() if options.start else ():
            network.learnt[name].copy_(value)
    return network


def train(options):
    random = Random(options.seed)
    torch.manual_seed(options.seed)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    written, encoder = scripts(), Encoder(reader.base_folder() / "tokenizer.json")
    chatter = [e.text for _, e in public_talk(options.data) if len(e.text.split()) < 20]
    variation, network = Variation(written, chatter, random), starting_network(options)
    composer = Composer(written, random)
    groups = [
        {"params": [value], "pace": _PACES.get(name.partition(".")[0], _HEADS_PACE)}
        for name, value in network.learnt.items()
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0, fused=True)
    form = json.dumps({name: asdict(blank) for name, blank in FORM.items()})
    latest = deque(maxlen=_AVERAGED)
    for epoch in range(options.epochs):
        started, total = time.monotonic(), 0.0
        composed = [composer.script() for _ in range(_COMPOSED)]
        batches = batches_of([*written, *composed], variation, encoder, random)
        for step, windows in enumerate(batches):
            progress = (epoch + step / len(batches)) / options.epochs
            rate = options.rate * min(progress / 0.03 + 0.02, 1, (1 - progress) / 0.7)
            for group in optimiser.param_groups:
                group["lr"] = rate * group["pace"]
            loss = network.loss(windows)
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.learnt.values(), 2)
            optimiser.step()
            total += loss.item()
        took = time.monotonic() - started
        print(f"Epoch {epoch + 1}: loss {total / len(batches):.3f}, {took:.0f} s", flush=True)
        latest.append({name: value.detach().clone() for name, value in network.learnt.items()})
        weights = {name: (sum(w[name] for w in latest) / len(latest)).half() for name in latest[0]}
        options.out.write_bytes(save(weights, {"form": form}))


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m training.gatherings")
    parser.add_argument("data", type=Path, help="the folder of public data")
    parser.add_argument("--epochs", type=int, default=20)
    parser.add_argument("--rate", type=float, default=1e-3)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--start", type=Path, help="an adapter to go on from")
    parser.add_argument("--out", type=Path, default=ADAPTER)
    train(parser.parse_args())
