"""From a press on one device to the move on all eight, through the real command on loopback."""

import itertools
import json
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np
from playwright.sync_api import sync_playwright

from tests.support.browsing import sit
from tests.support.serving import CHROMIUM, HEROINES, PAST_THE_WARNING, Device, six_heroines
from tests.support.tables import NARRATOR, table_file

MOVES = 30
AIM = 0.1
BETWEEN_MOVES = 0.5
SEATS = [*HEROINES, "GM"]
CASES = {
    "received by all eight": (0, False),
    "and drawn by a phone and the television": (1, True),
    "drawn by all eight, on this one machine": (len(SEATS), True),
}
CHATTER = "Lydia: And then, you know, the carriage lost a wheel just short of the turnpike.\n"
# The frame after the one in which a caption is added has begun, so that one has been painted.
NOTE_WHEN_DRAWN = """() => new MutationObserver(() => {
  requestAnimationFrame(() => setTimeout(() => (window.drawnAt = Date.now() / 1000)));
}).observe(captions, { childList: true })"""
PRESS = """async (body) => {
  const at = Date.now() / 1000;
  await fetch("press", { method: "POST", headers: { "Content-Type": "application/json" }, body });
  return at;
}"""


@contextmanager
def evening():
    """The largest table of Society, with the bag, and a full log of captions."""
    table = table_file(json.dumps(json.loads(six_heroines(4)) | {"conscience": True}))
    arguments = [
        "play",
        "--table",
        table,
        "--text",
        "--json",
        "--page",
        "0",
        "--share",
        "127.0.0.1",
    ]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*NARRATOR, *arguments], text=True, **pipes) as process:
        invitation = re.search(r"http\S+", process.stderr.readline())[0]
        for _ in range(200):
            process.stdin.write(CHATTER)
            process.stdin.flush()
            process.stdout.readline()
        with ThreadPoolExecutor() as reader:
            reader.submit(process.stdout.read)
            try:
                yield invitation
            finally:
                process.terminate()


def presses():
    """Each is a seat's number, and the request that takes another's phone."""
    pairs = itertools.cycle(itertools.permutations(range(len(HEROINES)), 2))
    for who, blamed in itertools.islice(pairs, MOVES):
        yield who, {"offer": "give_in", "values": {"blamed": SEATS[blamed]}}


def timings(invitation, browser, phones, television):
    """The first `phones` seats are pages in the browser. The rest ask as a page does."""
    tabs = [browser.new_page(viewport={"width": 390, "height": 750}) for _ in range(phones)]
    for tab, seat in zip(tabs, SEATS, strict=False):
        tab.goto(invitation)
        sit(tab, seat)
    if television:
        tabs.append(browser.new_page(viewport={"width": 1920, "height": 1080}))
        tabs[-1].goto(invitation.replace("/?", "/tv?"))
        tabs[-1].wait_for_selector(".place")
    for tab in tabs:
        tab.evaluate(NOTE_WHEN_DRAWN)
    clients = [Device(invitation) for _ in range(len(SEATS) + 1 - len(tabs))]
    for client, seat in zip(clients, SEATS[phones:], strict=False):
        client.sit(seat)

    def receive(client, known):
        run, caption = known["run"], known["captions"][-1]["id"]
        client.state(f"after={known['version']}&run={run}&caption={caption}")
        return time.time()

    def drawn(tab, since):
        while (at := tab.evaluate("window.drawnAt ?? 0")) < since:
            time.sleep(BETWEEN_MOVES)
        return at

    with ThreadPoolExecutor(len(SEATS) + 1) as pool:
        for who, press in presses():
            known = clients[0].state() if clients else None
            waiting = [pool.submit(receive, client, known) for client in clients]
            time.sleep(BETWEEN_MOVES)
            if who < phones:
                pressed = tabs[who].evaluate(PRESS, json.dumps(press))
            else:
                pressed = time.time()
                assert clients[who - phones].request("/press", press) == 204
            time.sleep(BETWEEN_MOVES)
            seen = [one.result() for one in waiting] + [drawn(tab, pressed) for tab in tabs]
            yield max(seen) - pressed
    for tab in tabs:
        tab.close()


def run(options):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=PAST_THE_WARNING)
        for label, pages in CASES.items():
            with evening() as invitation:
                seconds = np.array([*timings(invitation, browser, *pages)])
            yield (
                label,
                {
                    "median s": round(float(np.median(seconds)), 3),
                    "worst s": round(float(seconds.max()), 3),
                    f"within {AIM} s, of {MOVES}": int((seconds <= AIM).sum()),
                },
            )
