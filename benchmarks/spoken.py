"""Whole evenings of table talk in synthetic voices, beside the same evenings typed."""

import time
from collections import Counter
from zlib import crc32

import numpy as np

from benchmarks.overheard import evenings
from benchmarks.phrases import pronunciations
from narrator.messages import RATE
from tests.support.evenings import stretches, table_of
from tests.support.listening_in import listen_in
from tests.support.overhearing import overhear
from tests.support.voicing import voiced_talk


def run(options):
    paths = evenings(options)["overheard"]
    log = print if options.verbose else lambda line: None
    spoken, delays, seconds, work = Counter(), [], 0, 0
    for path in paths:
        lines = [(line.speaker, line.text) for each in stretches(path) for line in each.lines]
        seed, names = crc32(path.stem.encode()), pronunciations(table_of(path))
        recording = voiced_talk(lines, options.data, options.part, seed, names)
        started = time.process_time()
        counts, waits = listen_in(path, recording, log)
        work += time.process_time() - started
        spoken, delays, seconds = (
            spoken + counts,
            delays + waits,
            seconds + len(recording.audio) / RATE,
        )
        yield path.stem, {key: counts[key] for key in ("followed", "moves", "wrong")}
    yield f"{len(paths)} evenings, {seconds / 60:.0f} min", dict(sorted(spoken.items()))
    yield "the same, typed", dict(sorted(sum(map(overhear, paths), Counter()).items()))
    yield (
        "from a move's last line to its reply, quartiles in s",
        np.percentile(delays, (25, 50, 75)).round(2).tolist(),
    )
    yield "cores", round(work / seconds, 2)
