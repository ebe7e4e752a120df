"""python -m training.hearing DATA: writes assets/hearing.safetensors."""

import argparse
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import torch

from narrator.downloads import fetch
from narrator.recognition.whisper.models import ADAPTER, DEFAULT_MODEL
from narrator.recognition.whisper.network import window_of
from narrator.recognition.whisper.recogniser import WhisperRecogniser
from training.hearing.clips import Clips
from training.hearing.network import Whisper

_BATCH, _BATCHES_SORTED = 8, 8
_WARM_UP = 20


def batches(clips, random):
    """Of like lengths, since the rest is padding."""
    while True:
        some = sorted(islice(clips, _BATCH * _BATCHES_SORTED), key=lambda clip: len(clip[0]))
        starts = random.sample(range(0, len(some), _BATCH), _BATCHES_SORTED)
        yield from (some[start : start + _BATCH] for start in starts)


def train(options):
    random, plain = Random(options.seed), WhisperRecogniser(None, adapted=False)
    torch.manual_seed(options.seed)
    with TemporaryDirectory() as folder:
        checkpoint = fetch(f"openai/whisper-{DEFAULT_MODEL}", "model.safetensors", Path(folder))
        whisper = Whisper(checkpoint, options.onto)
    steps, losses = options.clips // _BATCH, []
    optimiser = torch.optim.AdamW(whisper.adapter.values(), options.rate, betas=(0.9, 0.98))
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP, 1 - step / steps)
    )
    supply = batches(iter(Clips(options.data, plain, random)), random)
    for step, batch in enumerate(islice(supply, steps), 1):
        said = [[*plain.words(words), plain.end] for _, words, _ in batch]
        windows = [window_of(audio) for audio, _, _ in batch]
        loss = whisper.loss(windows, [plain.prompt(hints) for _, _, hints in batch], said)
        (
            loss / sum(map(len, said)) ** 0.5
        ).backward()  # a short reply counts for more than its length
        torch.nn.utils.clip_grad_norm_(whisper.adapter.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        losses.append((loss.item(), sum(map(len, said))))
        if step % 40 == 0 or step == steps:
            total, tokens = np.sum(losses[-40:], axis=0)
            print(f"{step * _BATCH} clips: loss {total / tokens:.3f} a token", flush=True)
            whisper.save(options.out)


parser = argparse.ArgumentParser("python -m training.hearing", description=__doc__)
parser.add_argument("data", type=Path, help="the folder of public data")
parser.add_argument("--clips", type=int, default=6400)
parser.add_argument("--rate", type=float, default=6e-4)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--onto", type=Path, help="an adapter to go on from")
parser.add_argument("--out", type=Path, default=ADAPTER)
train(parser.parse_args())
