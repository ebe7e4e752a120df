"""Four phones in Chromium, each of which hears the other players 10 dB down."""

import time
from collections import Counter
from contextlib import contextmanager
from itertools import cycle, islice, permutations

import numpy as np
from playwright.sync_api import expect, sync_playwright

from narrator.messages import RATE
from tests.support.acoustics import REPORT_VOICES, TUNING_VOICES, recording, stretch
from tests.support.phones import LiveTable, Phone, sound_together
from tests.support.serving import CHROMIUM, HEROINES, PAST_THE_WARNING, six_heroines
from tests.support.tables import table_file
from tests.support.voicing import Player

WORDINGS = ("I give in to my Fault, {} made me.", "I give in to my Fault, and I blame {}.")
OTHERS_DOWN, BABBLE_DOWN = 10, 25
"""In decibels below a phone's own player."""
ACROSS_THE_TABLE = RATE // 200
AFTER_SECONDS, IN_STEP_SECONDS = 1.5, 0.1


@contextmanager
def chromium():
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=PAST_THE_WARNING)


def live_table():
    return LiveTable("--table", table_file(six_heroines()), "--seed", 1)


def seated(browser, table, count):
    names = list(HEROINES)[:count]
    return {name: Phone(browser, table.invitation, name).switch_on("Microphone") for name in names}


def as_heard(speech, own, babble):
    near = np.pad(speech, (0, ACROSS_THE_TABLE))
    far = np.roll(near, ACROSS_THE_TABLE) * 10 ** (-OTHERS_DOWN / 20)
    noise = babble[: len(near)] / babble.std() * speech.std() * 10 ** (-BABBLE_DOWN / 20)
    return (near if own else far) + noise


def outcomes(records, who, blamed):
    moves = [move for one in records for move in one["moves"] if move["outcome"] == "applied"]
    speakers = {one["speaker"] for one in records if one["heard"]}
    yield "named" if speakers == {who} else "misnamed" if speakers - {who, None} else "not named"
    if len(moves) > 1:
        yield "applied twice"
    elif moves:
        right = moves[0]["slots"] == {"who": who, "blamed": blamed}
        yield "applied rightly" if right else "applied wrongly"


def run(options):
    random, counts = np.random.default_rng(0), Counter()
    canteen = recording(options.data / "noise" / "canteen.flac")
    voices = TUNING_VOICES if options.part == "tuning" else (*REPORT_VOICES[:3], "flite:rms")
    players = dict(zip(HEROINES, map(Player, voices), strict=False))
    moves = [(*pair, wording) for wording in WORDINGS for pair in permutations(players, 2)]
    moves = [*islice(cycle(moves[n] for n in random.permutation(len(moves))), options.clips)]
    spoken = [players[who].says(text.format(f"Miss {of.split()[1]}")) for who, of, text in moves]
    with chromium() as browser, live_table() as table:
        phones = seated(browser, table, len(players))
        for (who, blamed, _), speech in zip(moves, spoken, strict=True):
            before = len(table.records)
            sound_together(
                {
                    phone: as_heard(speech, name == who, stretch(canteen, 10 * RATE, random))
                    for name, phone in phones.items()
                }
            )
            time.sleep(len(speech) / RATE)
            lost = np.ptp([phone.time_lost for phone in phones.values()])
            counts["made while the fakes were out of step"] += int(lost > IN_STEP_SECONDS)
            deadline = time.time() + 15
            while len(table.records) == before and time.time() < deadline:
                time.sleep(0.05)
            time.sleep(AFTER_SECONDS)  # for a second hearing of it, if there is to be one
            records = table.records[before:]
            found = [*outcomes(records, who, blamed)]
            counts.update(found)
            if options.verbose and found != ["named", "applied rightly"]:
                yield (
                    f"{who}, {lost:.2f} s out of step",
                    [(one["speaker"], one["heard"], one["outcome"]) for one in records],
                )
            # So that the next move is legal, and no question is left open.
            table.type_in("Narrator, never mind.", "Narrator, undo.")
            table.wait_for("undo", before)
    yield f"of {len(moves)} moves", {"applied twice": 0, **counts}
