"""Spoken evenings through the real `wyoming-satellite`, beside the same from a file."""

import threading
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace
from zlib import crc32

import numpy as np

from benchmarks.overheard import evenings
from benchmarks.phrases import pronunciations
from narrator.audio.capture import Capture
from narrator.audio.smart_speakers.addresses import parse_address
from narrator.audio.smart_speakers.link import SmartSpeaker
from narrator.messages import RATE, Gap, Notice
from tests.support.evenings import stretches, table_of
from tests.support.listening_in import Ear, listen_in
from tests.support.satellite import Satellite
from tests.support.voicing import voiced_talk

EVENINGS = 2
"""Each takes as long as it lasts."""
OVER = Notice("over")


class ThroughASatellite(Ear):
    """As live play listens, falling behind if it must. As with the file, no reply is spoken."""

    gaps = 0

    def listen(self, choose, after):
        self._choose, self._after, capture = choose, after, Capture()
        self._segmenter, recording = capture._segmenter, self._recording

        def talk():
            satellite.say(np.pad(recording.audio, (0, 4 * RATE)))
            capture.backlog.put(OVER)

        with (
            Satellite() as satellite,
            closing(SmartSpeaker(parse_address(satellite.address))) as speaker,
        ):
            speaker.open()
            capture.add(speaker.microphone)
            threading.Thread(target=capture.run, daemon=True).start()
            time.sleep(2)
            spans = (np.array(recording.spans) + self._segmenter.now).tolist()
            self._recording = replace(recording, spans=spans)
            threading.Thread(target=talk, daemon=True).start()
            while (item := capture.backlog.get()) is not OVER:
                ThroughASatellite.gaps += isinstance(item, Gap)
                self._began = time.process_time()
                if not isinstance(item, Notice):
                    self._listener._deal_with(item, capture.backlog)


def run(options):
    totals = {"from a file": Counter(), "through a satellite": Counter()}
    log = print if options.verbose else lambda line: None
    for path in evenings(options)["overheard"][:EVENINGS]:
        lines = [(line.speaker, line.text) for each in stretches(path) for line in each.lines]
        seed, names = crc32(path.stem.encode()), pronunciations(table_of(path))
        recording = voiced_talk(lines, options.data, options.part, seed, names)
        for (way, total), kind in zip(totals.items(), (Ear, ThroughASatellite), strict=True):
            counts, _ = listen_in(path, recording, log, kind=kind)
            figures = {key: counts[key] for key in ("followed", "moves", "wrong", "named", "turns")}
            total.update(figures)
            yield f"{path.stem}, {len(recording.audio) / RATE / 60:.0f} min, {way}", figures
    yield from ((way, dict(total)) for way, total in totals.items())
    yield "gaps", ThroughASatellite.gaps
