"""From the last word to the first of the reply: through a spare phone, and through a sound card."""

import time
from statistics import median

from benchmarks.commands import TABLES
from benchmarks.latency import HUSH, seconds_to_reply, type_in, wait_until_idle
from benchmarks.phones import chromium
from narrator.messages import RATE
from tests.support.phones import LiveTable, Phone, sound_together
from tests.support.room import Room, wait_until
from tests.support.sound import voiced

# One question, so that after the first its answer is never rendered and only the way differs.
QUESTION, TIMES = "Narrator, whose turn is it?", 12
GAME = ("--table", TABLES["society"], "--seed", 1, "--persona", "plain")


def by_card():
    with Room() as room:
        process, records = room.narrator(*GAME)
        room.wait_for_notice("no sound at all")  # or its word on this dead room is timed as a reply
        type_in(process, HUSH)
        records.get(timeout=60)
        room.wait_for_reply(0, quiet=1.5)
        for _ in range(1 + TIMES):
            yield seconds_to_reply(room, process, records, QUESTION, ["answered"])


def by_phone():
    speech = voiced(QUESTION)
    with chromium() as browser, LiveTable(*GAME) as table:
        phone = Phone(browser, table.invitation).switch_on("Microphone", "Loudspeaker")
        for _ in range(1 + TIMES):
            wait_until_idle(table.process)
            ended = sound_together({phone: speech}) + len(speech) / RATE
            time.sleep(ended + 1.5 - time.time())
            yield round(wait_until(lambda since=ended: phone.spoke_at(since))[0] - ended, 2)
            table.type_in(HUSH)
            time.sleep(1.3)


def run(options):
    medians = []
    for label, way in (("a sound card", by_card), ("a spare phone", by_phone)):
        _, *seconds = way()
        medians.append(median(seconds))
        yield f"{label}, s", {"median": round(medians[-1], 2), "each": seconds}
    yield "added, s", round(medians[1] - medians[0], 2)
