"""Unbroken human talk over babble, with a move each minute: processor, memory and reply time."""

import time
from itertools import cycle
from statistics import median

import numpy as np
import psutil

from benchmarks.acoustics import in_a_room, peak, recording, speak
from benchmarks.commands import TABLES
from benchmarks.playing import hear, open_game
from narrator.audio.utterances import Detector, spoken_part
from narrator.messages import RATE


def run(options):
    random, detector, process = np.random.default_rng(0), Detector(), psutil.Process()
    paths = cycle(sorted((options.data / "speakers").rglob("*.flac")))
    move = peak(speak("Miss Ashworth displays her Virtue.", "flite:rms"))
    with open_game(TABLES["society"]) as session:
        for quarter in range(1, 5):
            minutes, processor, replies, applied = max(1, round(options.hours * 15)), 0, [], 0
            for _ in range(minutes):
                talk = np.zeros(0, np.float32)
                while len(talk) < 60 * RATE:
                    talk = np.concatenate(
                        [talk, peak(spoken_part(recording.__wrapped__(next(paths)), detector))]
                    )
                minute = np.concatenate(
                    [talk[: 30 * RATE], move, talk[30 * RATE + len(move) : 60 * RATE]]
                )
                minute = in_a_room(minute, options.data, 15, random, options.part, margin=0)
                started = time.process_time()
                applied += sum(record["outcome"] == "applied" for record in hear(session, minute))
                processor += time.process_time() - started
                started = time.perf_counter()
                hear(session, move)
                replies.append(time.perf_counter() - started)
            yield (
                f"quarter {quarter}, {minutes} min",
                {
                    "cores": round(processor / minutes / 60, 2),
                    "MB": process.memory_info().rss >> 20,
                    "a lone move, s": round(median(replies), 2),
                    "moves applied in talk": applied,
                },
            )
