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


def applied(records, log):
    taken = [records.get() for _ in range(records.qsize())]
    for record in taken:
        log(f"  {record['outcome']}: {record['heard']}")
    return [record for record in taken if record["outcome"] == "applied"]


def cut(satellite, records, name, frozen, random, log):
    """The seconds until it was said to be back, the false moves, and whether it heard the next."""
    would_be_a_move = f"Miss {name} displays her Virtue"
    opening = joined(would_be_a_move)
    log(f"a cut, {'frozen' if frozen else 'killed'}")
    satellite.say(joined(opening, "far too seldom for my liking."), wait=False)
    time.sleep(len(opening) / RATE + random.uniform(0, 0.15))
    satellite.process.send_signal(signal.SIGSTOP) if frozen else satellite.switch_off()
    time.sleep(SECONDS)
    satellite.notices.clear()
    denial = joined("Nobody in the county would ever believe that")
    rest = joined(denial[-int(random.uniform(0.3, 1) * RATE) :], opening)
    satellite.process.send_signal(signal.SIGCONT) if frozen else satellite.switch_on()
    restored = time.monotonic()
    satellite.say(rest, wait=False)
    satellite.wait_for_notice("is back")
    back = time.monotonic() - restored
    satellite.wait_for_reply(restored + len(rest) / RATE, quiet=2)  # its words wait for a lull
    false = applied(records, log)
    log("a real move")
    satellite.say(joined(would_be_a_move + ".", 1))
    try:
        followed = wait_until(lambda: applied(records, log), 30)[0]["command"] == "display_virtue"
    except TimeoutError:
        followed = False
    satellite.wait_for_reply(restored, quiet=2)
    return back, len(false), followed


def run(options):
    log = print if options.verbose else lambda line: None
    random = np.random.default_rng(0)
    with Satellite(echo=0.5) as satellite:
        _, records = satellite.narrator("--table", TABLES["society"], "--persona", "plain")
        satellite.wait_for_reply(0, quiet=3)
        rounds = [
            cut(satellite, records, name, number % 2, random, log)
            for number, name in zip(range(CUTS), cycle(NAMES))
        ]
    back, false, followed = np.array(rounds).T
    yield (
        "said to be back, s",
        {"median": round(float(np.median(back)), 2), "each": back.round(1).tolist()},
    )
    yield "false moves", int(false.sum())
    yield f"the next move was followed, of {CUTS}", int(followed.sum())
