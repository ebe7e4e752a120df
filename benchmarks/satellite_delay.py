"""What the real `wyoming-satellite` adds to a reply: the way in, and the way out.

Nothing is taken off for the sound card whose place it takes.
"""

import time
from contextlib import closing

import numpy as np

from narrator.audio.smart_speakers.addresses import parse_address
from narrator.audio.smart_speakers.link import SmartSpeaker
from narrator.messages import RATE
from tests.support.room import AUDIBLE, wait_until
from tests.support.satellite import Satellite

REPLIES = 30
TONE = (0.3 * np.sin(np.arange(RATE // 5) * 2 * np.pi * 440 / RATE)).astype(np.float32)


def delays(satellite, speaker):
    arrivals, random = [], np.random.default_rng(0)
    speaker.microphone.on_block = lambda block: (
        np.abs(block.frames).max(initial=0) > AUDIBLE and arrivals.append(block.at)
    )
    for _ in range(REPLIES):
        time.sleep(1.5 + random.random() / 10)
        satellite.say(TONE)
        time.sleep(0.5)
        way_in, began = arrivals[-1] - satellite.said_until, time.monotonic()
        speaker.loudspeaker.play(TONE, RATE, "A tone.")
        speaker.loudspeaker.flush()
        sounded = wait_until(lambda began=began: [at for at in satellite.loud if at > began])
        yield way_in, sounded[0] - began


def run(options):
    with Satellite() as satellite, closing(SmartSpeaker(parse_address(satellite.address))) as link:
        link.open()
        way_in, way_out = np.array([*delays(satellite, link)]).T
    for label, seconds in (("in", way_in), ("out", way_out), ("added", way_in + way_out)):
        median, worst = np.percentile(seconds, (50, 100)).round(3).tolist()
        yield f"{label}, s", {"median": median, "worst": worst}
