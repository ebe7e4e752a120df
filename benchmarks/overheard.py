"""Whole evenings of table talk, typed."""

from collections import Counter

from tests.support.overhearing import overhear
from tests.support.phrases import ROOT

TUNED_ON = (
    "aster",
    "bluebell",
    "campion",
    "dahlia",
    "edelweiss",
    "foxglove",
    "garnet",
    "jasper",
    "vessgrad",
)
"""Of the evenings that stand beside the public data. None of them is trained on."""


def evenings(options):
    beside = sorted((options.data.parent / "overheard").glob("*.txt"))
    return {
        "overheard": [p for p in beside if (p.stem in TUNED_ON) == (options.part == "tuning")],
        "our own": sorted((ROOT / "benchmarks" / "evenings" / options.part).glob("*.txt")),
    }


def run(options):
    for name, paths in evenings(options).items():
        log = print if options.verbose else lambda line: None
        counts = sum((overhear(path, log) for path in paths), Counter())
        yield f"{name}, {len(paths)} evenings", dict(sorted(counts.items()))
