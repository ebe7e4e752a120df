"""A player who cannot hear, on a phone 360 px wide, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from narrator.messages import Command, Pressed, Utterance
from tests.support.browsing import PHONE, button, latest_reply, make, place, sit, text_in
from tests.support.crowds import LONG_NAMES, long_from_a_file, long_master, long_society
from tests.support.tables import BLAME, CLARA, CONSCIENCE, JUDITH, LYDIA, MASTER, SOCIETY

pytestmark = pytest.mark.slow
FIRST, SECOND = LONG_NAMES[:2]
# Each is a table, and the moves that bring its other forms into play.
WALKS = {
    "set-up": (lambda: "society", [("ready_made", {})] * 2),
    "society": (
        long_society,
        [
            ("set_scene", {"present": [FIRST]}),
            ("give_in", {"who": FIRST, "blamed": SECOND}),
            ("respite", {"who": SECOND}),
        ],
    ),
    "conscience": (
        lambda: CONSCIENCE,
        [
            ("draw", {"who": "Felix"}),
            ("follow", {}),
            ("contest", {"who": "Felix", "against": "GM"}),
        ],
    ),
    "master": (
        long_master,
        [
            ("set_detail", {"who": SECOND, "field": "love", "value": 9}),
            ("violence", {"who": FIRST}),
            ("command_minion", {"who": SECOND}),
            ("resist_master", {"who": SECOND}),
            ("own_dice", {"mine": 9, "theirs": 1}),
            *(("skip_turn", {"who": name}) for name in LONG_NAMES if name != SECOND),
            ("confront_master", {"who": SECOND}),
            ("own_dice", {"mine": 9, "theirs": 1}),
        ],
    ),
    "from a file": (long_from_a_file, []),
}
WORDS = {"name": "Zelda Quill", "place": "the orangery"}


def assert_it_fits(tab, part):
    text = text_in(tab, part)
    assert text["too_wide"] == text["overprinted"] == []
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


def fill_in(form):
    for number in range(form.locator("fieldset").count()):
        form.locator("fieldset").nth(number).locator("input").first.check()
    for blank in form.locator("input:not([type=radio], [type=checkbox])[required]").all():
        number = blank.get_attribute("inputmode") == "numeric"
        words = "2" if number else WORDS.get(blank.get_attribute("name"), "Old Nan")
        blank.fill(blank.input_value() or words)


def press_and_read(tab, served, offer):
    """Whatever comes of it must be on the screen: the reply, or the reason in the open form."""
    form = tab.locator(f"form[data-offer={json.dumps(offer['id'])}]")
    target = tab.locator(f"button[data-offer={json.dumps(offer['id'])}]")
    if offer["blanks"] or offer["warning"]:
        if not form.is_visible():
            target.click()
            assert_it_fits(tab, "dialog")
        fill_in(form)
        target = form.locator("button.primary")
    with tab.expect_response("**/press") as answer:
        target.click()
    if answer.value.ok or not offer["blanks"]:
        said = served.host().state()["captions"][-1]["text"]
        expect(latest_reply(tab)).to_contain_text(said)
        expect(latest_reply(tab)).to_be_in_viewport(ratio=0.9 if len(said) < 200 else 0.1)
    else:
        expect(form.locator(".refusal")).to_have_text(answer.value.text())
        expect(form.locator(".refusal")).to_be_in_viewport()
        button(form, "Cancel").click()


def walk(tab, served, moves):
    """Presses each button once, and takes back what it did. Returns their labels."""
    host, pressed = served.host(), set()
    tab.get_by_text("More", exact=True).tap()
    for move in (None, *moves):
        if move:
            served.loop.submit(Pressed(Command(*move)))
            assert served.session.history.steps[-1].move in (move[0], "add_character")
        steps = len(served.session.history.steps)
        while True:
            state = host.state()
            answers = [offer for question in state["questions"] for offer in question["answers"]]
            offers = [*answers, *(offer for group in state["moves"].values() for offer in group)]
            offer = next((one for one in offers if one["label"] not in pressed), None)
            expect(tab.locator("#captions p").last).to_contain_text(state["captions"][-1]["text"])
            if not offer:
                break
            pressed.add(offer["label"])
            press_and_read(tab, served, offer)
            if len(served.session.history.steps) > steps:
                host.press("Undo")
        assert_it_fits(tab, "header")
        assert_it_fits(tab, "#actions")
        assert_it_fits(tab, "#view")
    return pressed


@pytest.mark.parametrize(("source", "moves"), WALKS.values(), ids=WALKS)
def test_every_form_fits_and_what_comes_of_it_is_on_the_screen(serve, visit, source, moves):
    served = serve(source(), share=None)
    assert len(walk(visit(served.address, **PHONE), served, moves)) > 25


def test_a_refused_move_keeps_its_form_and_says_why(serve, visit):
    served = serve(CONSCIENCE)
    tab = sit(visit(served.invitation, **PHONE), "Felix")
    make(tab, "Add a token", "Hester", "White", count="500")
    form = tab.get_by_role("dialog")
    expect(form.get_by_role("alert")).to_have_text(served.session.dialogue.last_said)
    expect(form.get_by_label("How many")).to_have_value("500")
    expect(form.get_by_label("Hester")).to_be_checked()
    form.get_by_label("How many").fill("2")
    button(form, "Add a token").tap()
    expect(button(tab, "Undo Felix gave Hester 2 white.")).to_be_attached()
    expect(form).to_be_hidden()


def test_a_refused_sheet_edit_keeps_its_words_and_a_lovers_description_is_mapped(serve, visit):
    served = serve(SOCIETY)
    tab = sit(visit(served.invitation, **PHONE), CLARA)
    make(tab, "Change Lover", value=LYDIA)
    expect(tab.locator("dialog .refusal")).to_contain_text(LYDIA)
    expect(tab.locator("dialog input")).to_have_value(LYDIA)
    tab.locator("dialog input").fill("Mr. Holt, shy and lately of Bath")
    button(tab, "Save").tap()
    expect(latest_reply(tab)).to_contain_text("Mr. Holt")
    expect(latest_reply(tab)).to_be_in_viewport(ratio=1)
    expect(tab.locator(".lover").first).to_have_text("Mr. Holt")
    expect(tab.locator(".map")).to_contain_text("shy and lately of Bath")
    button(tab, "Close").tap()
    expect(tab.locator("#reply")).to_be_hidden()


def test_a_question_keeps_its_refusal_and_a_new_name_while_others_move(serve, visit):
    served = serve(MASTER)
    tab = sit(visit(served.invitation, **PHONE), "Bruno")
    served.say("Bruno: I make an overture.")
    card = tab.locator(".question")
    card.get_by_label("Someone new").tap()
    card.get_by_label("Their name").fill("Casper")
    button(card, "Make an overture").tap()
    expect(card.get_by_role("alert")).not_to_be_empty()
    served.host().press("Toss a coin")
    expect(button(tab, "Undo The table tossed a coin")).to_be_attached()
    expect(card.get_by_label("Their name")).to_have_value("Casper")
    expect(card.get_by_role("alert")).not_to_be_empty()


def test_the_focus_stays_put_or_goes_to_what_is_nearest(serve, visit):
    served = serve(MASTER)
    tab = sit(visit(served.invitation, **PHONE), "Bruno")
    expect(tab.get_by_role("heading", name="Your moves")).to_be_focused()
    button(tab, "Make an overture").focus()
    served.say("GM: The Master commands Bruno to fetch the bell.")
    expect(button(tab, "Obey")).to_be_visible()
    expect(button(tab, "Make an overture")).to_be_focused()
    button(tab, "Resist the Master").press("Enter")
    expect(tab.get_by_role("heading", name="Your moves")).to_be_focused()
    button(tab, "Give our own totals").or_(button(tab, "Call off")).first.focus()
    served.say("GM: Roll the conflict.")
    expect(tab.get_by_role("heading", name="Your moves")).to_be_focused()


def test_a_redraw_that_reorders_does_not_take_the_focus(serve, visit):
    tab = visit(serve(SOCIETY).address)
    assert tab.evaluate("""async () => {
      const { h, patch } = await import("./dom.js");
      const [box, draw] = [document.body.appendChild(h("div")), (keys) => keys.map((key) => h("button", { "data-key": key }, key))];
      patch(box, draw(["a", "b", "c"]));
      box.lastChild.focus();
      patch(box, draw(["c", "d", "b", "a"]));
      return [box.textContent, document.activeElement.textContent];
    }""") == ["cdba", "c"]


def test_a_request_that_is_never_answered_is_told_and_the_page_catches_up(serve, visit):
    served = serve(SOCIETY)
    tab = sit(visit(served.invitation, **PHONE), LYDIA)
    tab.clock.install()
    swallowed = []
    tab.route("**/state*", lambda route: swallowed.append(route))
    with tab.expect_request("**/state*"):
        served.say("Lydia: I display my Virtue.")
    served.say(BLAME)
    tab.clock.fast_forward(10_000)
    expect(tab.locator(".lamp")).to_contain_text("Out of touch")
    tab.route("**/state*", lambda route: route.continue_())
    expect(place(tab, CLARA)).to_contain_text("Miss Thornton's phone")
    expect(tab.locator(".lamp")).to_contain_text("Listening")


def test_a_drawing_that_throws_once_is_told_and_loses_nothing(serve, visit):
    served = serve(SOCIETY)
    tab = visit(served.address, **PHONE)
    tab.evaluate("""() => {
      captions.append = () => { delete captions.append; throw new Error("once"); };
    }""")
    served.say(BLAME)
    expect(tab.locator(".lamp")).to_contain_text("Out of touch")
    expect(tab.locator("#captions p", has_text="Miss Thornton made me")).to_have_count(1)
    expect(tab.locator("#trouble")).to_be_empty()


def test_a_phone_that_was_locked_catches_up_and_the_lamp_says_when_play_has_stopped(serve, visit):
    served = serve(SOCIETY)
    tab = visit(served.address, **PHONE)
    lock = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    tab.evaluate(lock, True)
    served.say(BLAME)
    tab.evaluate(lock, False)
    expect(place(tab, CLARA)).to_contain_text("Miss Thornton's phone")
    served.feed.linger()
    expect(tab.locator(".lamp")).to_contain_text("Stopped")


def test_the_tables_talk_is_captioned_by_speaker_only_while_she_wants_it(serve, visit):
    served = serve(SOCIETY, mute=lambda: None)
    tab, television = visit(served.address, **PHONE), visit(f"{served.address}tv", 1920, 1080)
    served.loop.submit(Utterance("What a lovely bonnet.", LYDIA))
    served.say(BLAME)
    expect(place(tab, CLARA)).to_contain_text("Miss Thornton's phone")
    assert "bonnet" not in tab.content()
    for screen in (tab, television):
        screen.get_by_label("Caption the").check()
    served.loop.submit(Utterance("It rained all the way from Bath.", JUDITH))
    for screen in (tab, television):
        expect(screen.locator("#captions p").last).to_have_text(
            f"{JUDITH}: It rained all the way from Bath."
        )
    tab.reload()
    expect(tab.locator("#captions")).to_contain_text("rained")
    tab.get_by_label("Caption the").uncheck()
    assert "rained" not in tab.content()
