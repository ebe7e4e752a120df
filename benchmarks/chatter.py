"""Human speech and noise that hold no move, as audio. The games take the recordings in turn."""

import resource
import time

from benchmarks.commands import TABLES
from narrator.messages import RATE
from tests.support.acoustics import recording
from tests.support.playing import hear, open_game

FOLDERS = ("noise", "conversation", "speakers", "readers", "barista/clips", "spelling", "words")


def unwanted(records):
    """A move that only lacked its speaker counts as a false move too."""
    moves = [r for r in records if r["outcome"] == "applied" or r["said"].startswith("Who")]
    return {"false moves": len(moves), "needless replies": sum(bool(r["said"]) for r in records)}


def run(options):
    for folder in FOLDERS:
        paths, records, samples = sorted((options.data / folder).rglob("*.flac")), [], 0
        started = time.process_time()
        for turn, table in enumerate(TABLES.values()):
            for path in paths[turn :: len(TABLES)]:
                audio = recording.__wrapped__(path)
                samples += len(audio)
                with open_game(table) as session:
                    records += hear(session, audio)
        cores = (time.process_time() - started) / (samples / RATE)
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        yield (
            folder,
            {
                "minutes": round(samples / RATE / 60, 1),
                **unwanted(records),
                "cores": round(cores, 2),
                "peak MB": megabytes,
            },
        )
        for record in records if options.verbose else ():
            if record["said"]:
                yield record["heard"], record["said"]
