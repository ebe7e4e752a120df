"""The narrator's share of a core with six live phones, against one microphone on a sound card."""

import time

import numpy as np
import psutil

from benchmarks.latency import type_in, wait_until_idle
from benchmarks.phones import as_heard, chromium, live_table, seated
from narrator.audio.segmentation import Detector, spoken_part
from narrator.messages import RATE
from tests.support.acoustics import recording
from tests.support.phones import sound_together
from tests.support.room import Room
from tests.support.serving import six_heroines
from tests.support.tables import table_file

SECONDS, TURNS = 30, 6


def cores(process, meanwhile):
    program = psutil.Process(process.pid)
    used, began = sum(program.cpu_times()[:2]), time.monotonic()
    meanwhile()
    time.sleep(max(0, began + SECONDS + 3 - time.monotonic()))
    return round((sum(program.cpu_times()[:2]) - used) / (time.monotonic() - began), 3)


def readers(data):
    """Human speech, a turn to each."""
    detector, length = Detector(), SECONDS * RATE // TURNS
    for folder in sorted((data / "speakers").glob("*/"))[:TURNS]:
        parts = (spoken_part(recording(path), detector) for path in sorted(folder.glob("*.flac")))
        speech = np.resize(np.concatenate([*parts])[:length], length)
        yield speech * 0.05 / speech.std()


def run(options):
    turns, random = [*readers(options.data)], np.random.default_rng(0)
    hiss = random.normal(0, 3e-4, (SECONDS + 3) * RATE)

    def heard_at(seat):
        return np.concatenate([as_heard(t, n == seat, hiss) for n, t in enumerate(turns)])

    with Room() as room:
        table = ("--table", table_file(six_heroines()), "--output-device", "none")
        process, records = room.narrator(*table)
        type_in(process, "Narrator, hush.")
        records.get(timeout=300)
        wait_until_idle(process)
        quiet = cores(process, lambda: room.say(hiss))
        talk = cores(process, lambda: room.say(np.concatenate(turns)))
        yield "one microphone, cores", {"quiet": quiet, "unbroken talk": talk}
    with chromium() as browser, live_table() as table:
        phones = seated(browser, table, TURNS).values()
        quiet = cores(table.process, lambda: None)
        sound_together({phone: heard_at(seat) for seat, phone in enumerate(phones)})
        talk = cores(table.process, lambda: None)
        yield "six phones, cores", {"quiet": quiet, "unbroken talk": talk}
