"""The narrator's share of a core with six live phones, against one microphone on a sound card."""

import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPSConnection
from urllib.parse import urlsplit

import numpy as np
import psutil

from benchmarks.latency import type_in, wait_until_idle
from benchmarks.phones import as_heard, chromium, live_table, seated
from narrator.audio.seam import to_pcm
from narrator.audio.segmentation import Detector, spoken_part
from narrator.messages import RATE
from narrator.storage.sharing import sharing_folder
from tests.support.acoustics import recording
from tests.support.phones import sound_together
from tests.support.room import Room
from tests.support.serving import HEROINES, Device, six_heroines
from tests.support.tables import table_file

SECONDS, TURNS = 30, 6
BLOCK = int(0.048 * RATE)
"""As in assets/page/blocks.js."""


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


def sender(table, seat):
    """It keeps the full pace. A browser that is short of time sends fewer and longer blocks."""
    device = Device(table.invitation)
    assert device.sit(seat) == 204
    cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in device.cookies)
    headers = {"Cookie": cookies, "Content-Type": "application/octet-stream"}
    trust = ssl.create_default_context(cafile=sharing_folder() / "127.0.0.1.pem")

    def send(audio):
        page = time.monotonic_ns()
        device.request(f"/sound?page={page}", {"microphone": True, "loudspeaker": False})
        line = HTTPSConnection(urlsplit(table.invitation).netloc, context=trust)
        began = time.monotonic()
        for at in range(0, len(audio), BLOCK):
            time.sleep(max(0, began + at / RATE - time.monotonic()))
            path = f"/sound/heard?page={page}&number={at // BLOCK}&rate={RATE}"
            line.request("POST", path, to_pcm(audio[at : at + BLOCK]), headers)
            answer = line.getresponse()
            assert (answer.read(), answer.status) == (b"", 204)

    return send


def at_full_pace(quiet, talk):
    with live_table() as table, ThreadPoolExecutor(TURNS) as pool:
        senders = [sender(table, seat) for seat in HEROINES]

        def play(sounds):
            return [*pool.map(lambda send, audio: send(audio), senders, sounds)]

        return {
            "quiet": cores(table.process, lambda: play([quiet] * TURNS)),
            "unbroken talk": cores(table.process, lambda: play(talk)),
        }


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
    yield "six senders, cores", at_full_pace(hiss, [*map(heard_at, range(TURNS))])
