"""Live play through the real `wyoming-satellite`, which is cut off for 5 s, twenty times.

Each cut begins and ends inside a remark, so as to leave words that would be a move by themselves.
It is frozen and killed by turns. After each return, a real move is made.
"""

import signal
import time
from itertools import cycle

import numpy as np

from benchmarks.commands import TABLES
from narrator.messages import RATE
from tests.support.room import wait_until
from tests.support.satellite import Satellite
from tests.support.sound import joined

CUTS, SECONDS = 20, 5
NAMES = ("Ashworth", "Thornton", "Kingsley", "Merriman")


def applied(records):
    taken = [records.get() for _ in range(records.qsize())]
    return [record for record in taken if record["outcome"] == "applied"]


def cut(satellite, records, name, frozen, random):
    """The seconds until it was said to be back, the false moves, and whether it heard the next."""
    would_be_a_move = f"Miss {name} displays her Virtue"
    satellite.say(joined(would_be_a_move))
    satellite.say(joined("far too seldom for my liking."), wait=False)
    time.sleep(random.uniform(0, 0.15))
    satellite.process.send_signal(signal.SIGSTOP) if frozen else satellite.switch_off()
    time.sleep(SECONDS)
    satellite.notices.clear()
    satellite.process.send_signal(signal.SIGCONT) if frozen else satellite.switch_on()
    restored = time.monotonic()
    denial = joined("Nobody in the county would ever believe that")
    satellite.say(joined(denial[-int(random.uniform(0.3, 1) * RATE) :], would_be_a_move), False)
    satellite.wait_for_notice("is back")
    back = time.monotonic() - restored
    satellite.wait_for_reply(restored, quiet=2)
    false = applied(records)
    satellite.say(joined(would_be_a_move + ".", 1))
    try:
        followed = wait_until(lambda: applied(records), 10)[0]["command"] == "display_virtue"
    except TimeoutError:
        followed = False
    satellite.wait_for_reply(restored, quiet=2)
    return back, len(false), followed


def run(options):
    random = np.random.default_rng(0)
    with Satellite(echo=0.5) as satellite:
        _, records = satellite.narrator("--table", TABLES["society"], "--persona", "plain")
        satellite.wait_for_reply(0, quiet=3)
        rounds = [
            cut(satellite, records, name, number % 2, random)
            for number, name in zip(range(CUTS), cycle(NAMES))
        ]
    back, false, followed = np.array(rounds).T
    yield "said to be back, s", {"median": np.median(back).round(2), "each": back.round(1).tolist()}
    yield "false moves", int(false.sum())
    yield f"the next move was followed, of {CUTS}", int(followed.sum())
