"""Evenings of games that are known only from their files, typed."""

from collections import Counter

from tests.support.overhearing import overhear
from tests.support.phrases import ROOT


def run(options):
    sets = {"our own": ROOT / "benchmarks" / "games" / options.part}
    if options.part == "report":
        sets["overheard"] = options.data.parent / "overheard" / "new"
    for name, folder in sets.items():
        paths, log = sorted(folder.glob("*.txt")), print if options.verbose else lambda line: None
        counts = sum((overhear(path, log) for path in paths), Counter())
        yield f"{name}, {len(paths)} games", dict(sorted(counts.items()))
