"""What a phone adds to a reply: the way in to the voice detector, and the way out to the page.

All between is the same as for a sound card, and varies far more than this, so it is left out.
"""

import threading
import time

import numpy as np

from benchmarks.phones import chromium, seated
from narrator.audio.capture import Capture
from narrator.messages import RATE
from narrator.speech.room import Room
from tests.support.phones import Phone, sound_together
from tests.support.room import wait_until
from tests.support.serving import Served
from tests.support.tables import SOCIETY

TIMES = 30
CLICK = np.full(RATE // 100, 0.5, np.float32)


class Timed(Capture):
    """Notes when a click comes out of the mix."""

    def __init__(self):
        super().__init__()
        self.clicks, feed = [], self._segmenter.feed

        def timed(frames):
            if np.abs(frames).max(initial=0) > CLICK[0] / 2:
                self.clicks.append(time.time())
            return feed(frames)

        self._segmenter.feed = timed


def round_trips(capture, room, microphone, loudspeaker):
    for _ in range(TIMES):
        capture.clicks.clear()
        spoken = sound_together({microphone: CLICK})
        way_in = wait_until(lambda: capture.clicks)[0] - spoken
        sent = time.time()
        room.outputs.play(np.zeros(RATE // 5, np.float32), RATE, "A reply.")
        time.sleep(0.4)
        yield way_in, wait_until(lambda since=sent: loudspeaker.spoke_at(since))[0] - sent


def summary(trips):
    way_in, way_out = np.array([*trips]).T
    both = way_in + way_out
    figures = {"in": way_in, "out": way_out, "median": both}
    medians = {name: round(float(np.median(each)), 3) for name, each in figures.items()}
    return medians | {"worst": round(float(both.max()), 3), "under 0.15": int((both < 0.15).sum())}


def run(options):
    room = Room(capture := Timed())
    threading.Thread(target=capture.run, daemon=True).start()
    served = Served(SOCIETY, room=room)
    with chromium() as browser:
        spare = Phone(browser, served.invitation).switch_on("Microphone", "Loudspeaker")
        yield f"a spare phone, s, of {TIMES}", summary(round_trips(capture, room, spare, spare))
        spare.tab.get_by_role("button", name="Switch off").click()
        seat, *_ = seated(browser, served, 4).values()
        yield f"four seats, s, of {TIMES}", summary(round_trips(capture, room, seat, spare))
    served.close()
