"""Live speech and a player's phone in one game, through the real PortAudio and Chromium."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browsing import button, place, sit
from tests.support.room import Room, wait_until
from tests.support.sound import MOVE, joined
from tests.support.tables import CLARA, JUDITH, SOCIETY

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio"),
]
QUICK_VOICE = ("--voice", "en_US-john-medium", "--persona", "plain")
WHOLE_REPLY_MS = 90_000


def test_a_spoken_move_shows_on_a_phone_and_a_pressed_one_is_undone_aloud(visit):
    with Room() as room:
        room.narrator("--table", SOCIETY, *QUICK_VOICE, "--page", 0, "--share", "127.0.0.1")
        link = wait_until(lambda: re.search(r"http\S+key=\S+", "".join(room.notices)))[0]
        judith = sit(visit(link), JUDITH)
        lamp = judith.locator(".lamp")
        room.wait_for_reply(0)
        room.say(joined(0.5, MOVE))
        expect(place(judith, CLARA)).to_contain_text("Miss Thornton's phone")
        expect(lamp).to_contain_text("Speaking")
        expect(lamp).to_contain_text("Listening", timeout=WHOLE_REPLY_MS)

        button(judith, "Take a respite").click()
        expect(place(judith, CLARA)).to_contain_text("Holds no phone")
        expect(lamp).to_contain_text("Speaking")
        expect(lamp).to_contain_text("Listening", timeout=WHOLE_REPLY_MS)
        room.say(joined(0.5, "Narrator, undo that."))
        expect(place(judith, CLARA)).to_contain_text("Miss Thornton's phone")

        expect(lamp).to_contain_text("Listening", timeout=WHOLE_REPLY_MS)
        judith.get_by_label("Caption the table's talk").check()
        room.say(joined(0.5, "It rained all the way from the coast this morning."))
        expect(judith.locator(".overheard").last).to_contain_text("all the way")

        button(judith, "Mute the table").click()
        expect(lamp).to_contain_text("Microphone off")
