"""Tables that make their characters in talk, typed."""

from collections import Counter

from tests.support.gatherings import OWN, overhear

TUNED_ON = ("avocet", "bittern", "curlew")
"""Of the gatherings that stand beside the public data. None of them is trained on."""


def sets(options):
    beside = sorted((options.data.parent / "gatherings").glob("*.yaml"))
    return {
        "gatherings": [p for p in beside if (p.stem in TUNED_ON) == (options.part == "tuning")],
        "our own": sorted((OWN / options.part).glob("*.yaml")),
    }


def run(options):
    log = print if options.verbose else lambda line: None
    for name, paths in sets(options).items():
        yield name, dict(sorted(sum((overhear(p, log=log) for p in paths), Counter()).items()))
