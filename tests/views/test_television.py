"""One screen at 1920 by 1080, in Chromium."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

from tests.support.browsing import button, text_in
from tests.support.crowds import (
    CURATE,
    LONG_NAMES,
    long_conscience,
    long_from_a_file,
    long_master,
    long_society,
)
from tests.support.serving import six_heroines
from tests.support.tables import BLAME, CONSCIENCE, MASTER, SOCIETY, amended, table_file

pytestmark = pytest.mark.slow
SCREEN = (1920, 1080)
VIOLENCE = ("Bruno commits violence.", "Roll the conflict.")
MINIONS = ("Bruno", "Ottilie", "Casper", "Wilhelmina", "Tobias", "Griselda")
SIX_MINIONS = {
    "game": "master",
    "characters": [{"name": name, "connections": ["Marta", "Father Emil"]} for name in MINIONS],
}
TABLES = {
    "society": (lambda: SOCIETY, [BLAME, "Judith: I take a respite."]),
    "six heroines": (lambda: table_file(six_heroines(10)), [BLAME]),
    "society with the bag": (
        lambda: amended(SOCIETY, "conscience: true"),
        [BLAME, "Lydia: I draw from the bag."],
    ),
    "conscience": (
        lambda: CONSCIENCE,
        ["Felix draws from the bag.", "Hester: I challenge Felix to a blind contest."],
    ),
    "master": (lambda: MASTER, VIOLENCE),
    "six minions": (lambda: table_file(json.dumps(SIX_MINIONS)), VIOLENCE),
}
each_table = pytest.mark.parametrize(("source", "moves"), TABLES.values(), ids=TABLES)
LONG_NOTE = "the bridge at the foot of the valley is down, and " * 19 + "nobody has mended it"


def read_every_page(tab):
    """Returns the words of them all, having checked that each can be read from a sofa."""
    labels = tab.evaluate(
        "[...document.querySelectorAll('[data-page]')].map((p) => p.dataset.page)"
    )
    read = []
    for _ in range(max((int(label.split()[-1]) for label in labels if label), default=1)):
        text = text_in(tab, "body")
        assert text["off_screen"] == text["overprinted"] == [] and text["smallest"] >= 24
        assert tab.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [*SCREEN]
        assert tab.evaluate("view.scrollHeight <= view.clientHeight + 1")
        read.append(" ".join(tab.locator("body").inner_text().split()))
        tab.keyboard.press("ArrowRight")
    return " ".join(read)


@each_table
def test_the_whole_state_is_shown_in_large_type(serve, visit, source, moves):
    served = serve(source())
    served.say(*moves)
    tab = visit(f"{served.address}tv", *SCREEN)
    expect(tab.locator(".place:visible")).to_have_count(len(served.session.table.players))
    expect(tab.locator("#captions p").last).to_contain_text(served.session.dialogue.last_said)
    read = read_every_page(tab)
    assert all(want in read for want in tab.locator(".wants dd").all_text_contents())


@pytest.mark.parametrize(
    ("source", "move", "contrast"),
    [
        (long_society, "draw", "no-preference"),
        (long_conscience, "draw", "no-preference"),
        (long_master, "violence", "no-preference"),
        (long_from_a_file, "coin", "no-preference"),
        (long_society, "draw", "more"),
    ],
)
def test_long_names_and_texts_are_shown_in_pages(serve, visit, source, move, contrast):
    served = serve(source(), mute=lambda: None)
    host, names = served.host(), served.session.table.names
    host.press("Set a scene", present=names, place=LONG_NOTE[:200])
    assert host.request("/press", {"offer": move, "values": {"who": LONG_NAMES[0]}}) == 204
    host.press("Make a note", text=LONG_NOTE)
    read = read_every_page(visit(f"{served.address}tv", *SCREEN, contrast=contrast))
    assert all(name in read for name in names) and read.count("mended") >= 2
    assert (CURATE in read) == (source is long_society)


def test_the_pages_turn_by_themselves_and_a_move_does_not_turn_them_back(serve, visit):
    served = serve(table_file(six_heroines(10)))
    tab = visit(f"{served.address}tv", *SCREEN)
    tab.clock.install()
    tab.reload()
    expect(tab.locator(".map")).to_have_attribute("data-page", re.compile("^1 of"))
    tab.clock.fast_forward(60_000)
    expect(tab.locator(".map")).to_have_attribute("data-page", re.compile("^2 of"))
    served.say(BLAME)
    expect(tab.locator(".place").first).to_contain_text("Miss Thornton's phone")
    expect(tab.locator(".map")).to_have_attribute("data-page", re.compile("^2 of"))


def test_a_browser_that_is_too_old_is_told_so(serve, visit):
    tab = visit(f"{serve(SOCIETY).address}tv", *SCREEN)
    expect(tab.get_by_text("too old")).to_have_count(0)
    tab.add_init_script("CSS.supports = () => false")
    tab.reload()
    expect(tab.get_by_text("It needs Chromium 79")).to_be_in_viewport()


@each_table
def test_large_mode_keeps_the_state_in_view(serve, visit, source, moves):
    served = serve(source())
    served.say(*moves)
    tab = visit(served.address, *SCREEN)
    button(tab, "Large type").click()
    for part in tab.locator(".place, .baize, .ladder, #captions").all():
        expect(part).to_be_in_viewport(ratio=0.99, timeout=3_000)
    tab.get_by_role("link", name="Television").click()
    tab.wait_for_selector(".television .place")
    read_every_page(tab)


def test_it_shows_whether_the_narrator_is_listening_paused_or_speaking(serve, visit):
    voice = threading.Event()
    served = serve(SOCIETY, mute=lambda: None, speaking=voice.is_set)
    lamp = visit(f"{served.address}tv", *SCREEN).locator(".lamp")
    for change, shown in (
        (voice.set, "Speaking"),
        (voice.clear, "Listening"),
        (lambda: served.say("Narrator, pause."), "Paused"),
    ):
        change()
        expect(lamp).to_contain_text(shown)
