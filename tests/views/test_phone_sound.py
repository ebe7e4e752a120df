"""Phones as microphones, loudspeakers and earpieces, in Chromium."""

import re
import time

import numpy as np
import pytest
import soundfile
import soxr
from playwright.sync_api import expect

from narrator.audio.capture import Capture
from narrator.messages import RATE
from narrator.speech.room import Room
from tests.support.browsing import button, sit
from tests.support.phones import FAKE_MICROPHONE, PHONE, LiveTable, Phone, sound_together
from tests.support.serving import CHROMIUM, PAST_THE_WARNING, Device
from tests.support.sound import MOVE, hear, joined, voiced
from tests.support.tables import CLARA, JUDITH, SOCIETY, Table
from tests.views.test_access import check

pytestmark = pytest.mark.slow
GIVING_IN = "I give in to my Fault, Miss Thornton made me."
COUNT_WAKE_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""


@pytest.fixture
def launch(browser):
    """A browser with flags of its own."""
    others = []

    def start(*flags):
        others.append(browser.browser_type.launch(executable_path=CHROMIUM, args=flags))
        return others[-1]

    yield start
    for other in others:
        other.close()


@pytest.fixture
def clara(serve, launch):
    """Her page, with Chromium's beeping microphone, at a table that recognises nothing."""
    served = serve(SOCIETY, room=Room(Capture()), mute=lambda: None)
    tab = launch(*PAST_THE_WARNING, *FAKE_MICROPHONE).new_page(viewport=PHONE)
    tab.served, tab.sent = served, []
    tab.on("request", lambda request: "/heard" in request.url and tab.sent.append(request.url))
    tab.add_init_script(COUNT_WAKE_LOCKS)
    tab.goto(served.invitation)
    return sit(tab, CLARA)


def sent_in_a_while(tab):
    tab.wait_for_timeout(500)
    tab.sent.clear()
    tab.wait_for_timeout(700)
    return tab.sent


def switch(tab, name):
    tab.locator("#sound").get_by_role("button", name=name).click()


def test_the_page_shows_when_it_is_live_and_sends_nothing_otherwise(clara):
    sign = clara.locator("#live")
    assert not sent_in_a_while(clara) and clara.evaluate("locks") == 0
    with clara.expect_response("**/heard*"):
        switch(clara, "Microphone")
    clara.evaluate("scrollTo(0, 1e5)")
    expect(sign.get_by_text("Microphone live")).to_be_in_viewport()
    assert "Live" in clara.title() and clara.evaluate("locks") == 1
    check(clara)
    switch(clara, "Only while held")
    expect(sign).to_contain_text("Nothing is being sent")
    assert not sent_in_a_while(clara) and "Live" not in clara.title()
    for name, private in (("Hold to talk", False), ("Hold to whisper", True)):
        button(clara, name).hover()
        with clara.expect_request("**/heard*"):
            clara.mouse.down()
        expect(clara.locator(".live.sending")).to_be_visible()
        clara.wait_for_timeout(500)
        assert ("private" in clara.sent[-1]) == private
        clara.mouse.up()
        expect(sign).to_contain_text("Nothing is being sent")
        assert not sent_in_a_while(clara)
    button(clara, "Switch off").click()
    expect(sign).to_be_empty()
    assert clara.evaluate("locks") == 0


def test_a_screen_readers_click_holds_the_button_until_the_next(clara):
    switch(clara, "Microphone")
    whisper = button(clara, "Hold to whisper")
    whisper.dispatch_event("click")
    clara.wait_for_timeout(1000)
    expect(whisper).to_have_attribute("aria-pressed", "true")
    whisper.dispatch_event("click")
    expect(whisper).to_have_attribute("aria-pressed", "false")


def test_a_cut_is_shown_and_mended_and_a_freed_seat_stops_the_microphone(clara):
    sign = clara.locator("#live")
    switch(clara, "Microphone")
    expect(sign).to_contain_text("Microphone live")
    clara.route("**/heard*", lambda route: route.abort())
    expect(sign).to_contain_text("not heard")
    clara.unroute("**/heard*")
    expect(sign).to_contain_text("Microphone live")
    host = clara.served.host()
    host.request("/free", {"seat": host.state()["seats"][0]["id"]})
    expect(sign).to_contain_text("Sound is off")
    assert not sent_in_a_while(clara)
    clara.reload()
    expect(button(clara, "Microphone")).to_have_attribute("aria-pressed", "false")


def test_a_microphone_that_is_refused_says_how_to_allow_it(serve, launch):
    refusing = launch(*PAST_THE_WARNING, FAKE_MICROPHONE[0], "--deny-permission-prompts")
    tab = refusing.new_page(viewport=PHONE)
    tab.goto(serve(SOCIETY, room=Room(Capture())).invitation)
    switch(tab, "Microphone")
    expect(tab.locator("#sound")).to_contain_text("Allow it in this site's settings")


def test_a_guest_passes_the_warning_and_her_move_needs_no_introduction(launch, tmp_path, home):
    soundfile.write(tmp_path / "said.wav", joined(2, GIVING_IN, 3), RATE)
    playing = f"--use-file-for-fake-audio-capture={tmp_path / 'said.wav'}%noloop"
    tab = launch(*FAKE_MICROPHONE, playing).new_page(viewport=PHONE)
    with LiveTable("--table", SOCIETY) as table:
        tab.goto(table.invitation.replace("https", "http"))
        tab.get_by_role("link", name="Go on to the table").click(no_wait_after=True)
        button(tab, "Advanced").click()
        tab.get_by_text(re.compile("^Proceed to")).click()
        switch(sit(tab, CLARA), "Microphone")
        assert table.wait_for("give_in")["state"]["custody"] == {JUDITH: CLARA}
    assert {path.suffix for path in home.rglob("*.*")} <= {".sqlite", ".lock", ".json", ".pem"}


def words_from(phone, since, ending):
    """What the recogniser makes of all that it has played, once that holds these words."""
    words, count, deadline = "", 0, time.time() + 120
    while ending not in words:
        assert time.time() < deadline, words
        time.sleep(0.3)
        begun = phone.spoke_at(since)
        if len(begun) > count and time.time() > max(begun) + 1:
            pieces, count = phone.speech(since), len(begun)
            audio = np.concatenate([piece["samples"] for piece in pieces]).astype(np.float32)
            heard = hear(Table(), joined(0.3, soxr.resample(audio, pieces[0]["rate"], RATE)))
            words = " ".join(record["heard"] or "" for record in heard).lower()
    return words


def test_a_spare_phone_is_the_tables_and_an_earpiece_is_one_players(browser):
    with LiveTable("--table", SOCIETY, "--seed", 1, "--persona", "plain") as table:
        spare = Phone(browser, table.invitation).switch_on("Microphone", "Loudspeaker")
        began = sound_together({spare: voiced(MOVE)})
        assert table.wait_for("give_in")["state"]["custody"] == {JUDITH: CLARA}
        words_from(spare, began, "phone")

        table.type_in("Judith: I take a respite.", "Narrator, hush.")
        clara = Phone(browser, table.invitation, CLARA).switch_on("Only while held", "Microphone")
        judith = Phone(browser, table.invitation, JUDITH).switch_on("Earpiece")
        words_from(judith, 0, "alone")
        rumour = voiced("The doctor has a second wife in London.")
        clara.hold("Hold to whisper")
        began = sound_together({clara: rumour, spare: rumour / 3})
        time.sleep(0.5 + len(rumour) / RATE)
        clara.let_go()
        assert table.wait_for("gossip")["slots"]["kind"] == "confide"
        words_from(judith, began, "second wife")
        expect(judith.tab.get_by_text("second wife")).to_be_hidden()
        judith.tab.get_by_text("Show it on this screen").click()
        expect(judith.tab.get_by_text("second wife")).to_be_visible()
        assert "wife" not in words_from(spare, began, "believes")
        assert not re.search("wife|doctor|London", str(Device(table.invitation).state("talk")))

        began = time.time()
        judith.tab.locator("#words").fill("Whose turn is it?")
        judith.tab.locator("#words").press("Enter")
        words_from(judith, began, "scene")
        assert not spare.spoke_at(began)
        assert not (spare.errors or clara.errors or judith.errors)
