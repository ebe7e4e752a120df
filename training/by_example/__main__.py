"""python -m training.by_example DATA: writes assets/by_example.* and assets/talk.safetensors."""

import argparse
from functools import cache
from pathlib import Path
from random import Random

import torch
import yaml
from safetensors.numpy import save_file

from narrator.language.by_example.model import TALK
from narrator.language.by_example.repertoire import Shown
from narrator.language.by_example.sentences import Sentences
from narrator.language.learned.model import converted, open_model
from narrator.paths import GRAMMARS
from tests.support.evenings import table_of
from tests.support.public import talk
from training.by_example.episodes import STAND_INS, Encoders, declarations_of
from training.by_example.fitting import export, fit, spread_of, untrained
from training.by_example.runs import steps_of, thinned, with_own_examples

FOLDER = GRAMMARS / "invented"
_RUNS_OF_TALK, _LINES_IN_A_RUN = {"crd3": 70, "cabnc": 16}, 40


def train(options):
    torch.manual_seed(options.seed)
    random, encoders = Random(options.seed), Encoders(open_model(), converted(TALK, Sentences))

    @cache
    def game(path):
        declarations, random = [*declarations_of(path)], Random(path.stem)
        own = [each for d in declarations for each in encoders.own_examples(d, random)]
        return {d.name: Shown.of(d, encoders.sentences) for d in declarations}, own

    evenings = {path: [*encoders.evening(path, True)] for path in sorted(FOLDER.glob("*.txt"))}
    spread, lessons = spread_of([t.sentence for turns in evenings.values() for t in turns]), []
    for path, turns in evenings.items():
        table = yaml.safe_load(table_of(path).read_bytes())
        (moves, own), cast = game(FOLDER / "games" / Path(table["game"]).name), table["characters"]
        few, whole = thinned(moves, random), steps_of(turns, moves, spread, cast)
        versions = (whole, moves), (whole, moves), (steps_of(turns, few, spread, cast), few)
        lessons.append([with_own_examples(s, own, m, spread, random) for s, m in versions])
    games, public = sorted(FOLDER.glob("games/*.yaml")), talk(options.data, "tuning")
    for name in (name for name, runs in _RUNS_OF_TALK.items() for _ in range(runs)):
        start = random.randrange(len(public[name]) - _LINES_IN_A_RUN)
        turns = [*encoders.talk(public[name][start : start + _LINES_IN_A_RUN], random)]
        lessons.append(
            [steps_of(turns, game(g)[0], spread, STAND_INS) for g in random.sample(games, 2)]
        )
    follower = untrained(lessons)
    fit(follower, lessons, options.epochs, random)
    export(follower, max(lessons[0][0], key=lambda step: len(step.tags)))
    save_file(spread, TALK)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        "python -m training.by_example", description="Trains the network for moves from a file."
    )
    parser.add_argument("data", type=Path, help="the folder of public data")
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--seed", type=int, default=0)
    train(parser.parse_args())
