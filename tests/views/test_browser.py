"""The table page and the seats, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, make, place, sit, text_in, type_in
from tests.support.serving import HEROINES, six_heroines
from tests.support.tables import (
    BLAME,
    CLARA,
    CONSCIENCE,
    JUDITH,
    LYDIA,
    MASTER,
    SOCIETY,
    table_file,
)

pytestmark = pytest.mark.slow


def test_a_move_by_touch_puts_the_phone_in_front_of_its_holder(serve, visit):
    served = serve(SOCIETY)
    table, clara = visit(served.address), sit(visit(served.invitation, **PHONE), CLARA)
    button(clara, "Give in to a Fault").tap()
    clara.get_by_label("Miss Thornton").tap()
    button(clara.get_by_role("dialog"), "Give in").tap()
    expect(place(table, CLARA)).to_contain_text("Miss Thornton's phone")
    expect(table.locator(".baize")).not_to_contain_text("Thornton")


def test_a_move_its_undo_and_its_redo_by_keyboard_alone(serve, visit):
    tab = visit(serve(SOCIETY).address)

    def reach(target):
        for _ in range(40):
            if target.evaluate("(element) => element === document.activeElement"):
                return
            tab.keyboard.press("Tab")
        pytest.fail("Tab never reaches it")

    reach(button(tab, "Give in to a Fault"))
    for key in ("Enter", "ArrowDown", "Tab", "ArrowDown", "Enter"):
        tab.keyboard.press(key)
    expect(place(tab, LYDIA)).to_contain_text("Miss Thornton's phone")
    expect(button(tab, "Give in to a Fault")).to_be_focused()
    for control, holds in (("Undo", "Holds no phone"), ("Redo", "Miss Thornton's phone")):
        reach(button(tab, f"{control} Miss Merriman blamed Miss Thornton"))
        tab.keyboard.press("Enter")
        expect(place(tab, LYDIA)).to_contain_text(holds)


@pytest.mark.parametrize("gap_ms", [0, 200])
def test_a_double_click_undoes_once(serve, visit, gap_ms):
    served = serve(SOCIETY)
    served.say("Lydia: I display my Virtue.", "Judith: I display my Virtue.", BLAME)
    tab = visit(served.address)
    button(tab, "Undo").dblclick(delay=gap_ms)
    expect(button(tab, "Redo")).to_be_visible()
    type_in(tab, "Narrator, whose turn is it?")
    assert len(served.session.history.undone) == 1


def test_captions_survive_a_reload_and_follow_until_the_reader_looks_back(serve, visit):
    served = serve(SOCIETY)
    tab = visit(served.address)
    served.say(*(f"Lydia: Remark {n}, {'on and on, ' * (n % 9)}" for n in range(230)))
    for _ in range(2):
        expect(tab.get_by_text("Remark 229")).to_be_in_viewport()
        expect(tab.get_by_text("Remark 100")).to_have_count(1)
        tab.reload()
    tab.get_by_text("Remark 100").scroll_into_view_if_needed()
    expect(button(tab, "To the latest")).to_be_visible()
    served.say("Lydia: One more thing.")
    expect(tab.get_by_text("One more thing")).to_be_attached()
    expect(tab.get_by_text("Remark 100")).to_be_in_viewport()
    button(tab, "To the latest").click()
    served.say("Lydia: And another.")
    expect(tab.get_by_text("And another")).to_be_in_viewport()


def test_a_seat_and_its_sheet_are_kept_over_a_reload_until_the_host_frees_it(serve, visit):
    served = serve(SOCIETY)
    first, second = sit(visit(served.invitation), LYDIA), visit(served.invitation)
    first.reload()
    expect(first.get_by_role("heading", name=f"Your sheet: {LYDIA}")).to_be_visible()
    expect(button(second, f"as {LYDIA}")).to_have_count(0)
    button(visit(f"{served.address}#seats"), f"Free the seat of {LYDIA}").click()
    sit(second, LYDIA)
    expect(first.get_by_role("heading", name="Choose your seat")).to_be_visible()


def test_a_confided_rumour_appears_on_one_phone_until_it_is_burnt(serve, visit):
    served = serve(SOCIETY)
    clara, judith = (sit(visit(served.invitation, **PHONE), name) for name in (CLARA, JUDITH))
    served.say(BLAME, "Judith: I take a respite.")
    make(clara, "Confide a rumour", rumour="Sir Giles is ruined")
    expect(judith.get_by_text("Sir Giles is ruined")).to_be_in_viewport()
    assert "ruined" not in visit(f"{served.address}tv").content() + clara.content()
    button(judith, "Burn").tap()
    expect(judith.get_by_text("ruined")).to_have_count(0)


def test_a_rumour_that_is_taken_back_leaves_a_screen_that_had_shown_it(serve, visit):
    served = serve(SOCIETY)
    served.say(BLAME, "Judith: I take a respite.", "Clara: I spread a rumour that he is ruined.")
    tabs = [visit(served.address), visit(f"{served.address}tv")]
    for tab in tabs:
        expect(tab.locator("#captions")).to_contain_text("ruined")
    served.say("Clara: No, I confide it.")
    for tab in tabs:
        expect(tab.locator("#captions")).to_contain_text("off the record")
        assert "ruined" not in tab.content()


def test_both_sides_stake_unseen_from_one_page_by_button(serve, visit):
    served = serve(CONSCIENCE)
    tab = visit(served.address)
    make(tab, "Start a blind contest", "Hester", "Felix")
    for name, count in (("Hester", "11"), ("Felix", "7")):
        stake = tab.locator(".question", has_text=name).get_by_label("Tokens")
        expect(stake).to_have_attribute("type", "password")
        stake.fill(count)
        stake.press("Enter")
    expect(tab.locator(".draws")).to_contain_text("beats")
    assert served.stakes == {"Hester": 11, "Felix": 7}


@pytest.mark.parametrize("lines", [("11", "7"), ("11 white", "7 black")])
def test_both_sides_stake_unseen_from_one_page_by_typing(serve, visit, lines):
    served = serve(CONSCIENCE)
    served.say("Hester: I challenge Felix to a blind contest.")
    tab = visit(served.address)
    tab.get_by_label("Who speaks").select_option("Hester")
    expect(tab.get_by_label("Type it unseen")).to_have_attribute("type", "password")
    type_in(tab, *lines)
    assert served.stakes == {"Hester": 11, "Felix": 7}
    expect(tab.get_by_role("log")).not_to_contain_text("11")


def test_a_tersely_confided_rumour_is_not_captioned(serve, visit):
    served = serve(SOCIETY)
    served.say(BLAME, "Judith: I take a respite.")
    tab = visit(served.address)
    type_in(tab, "Confide. Sir Giles is ruined")
    expect(tab.locator(".question")).to_have_count(0)
    assert "ruined" not in tab.content()


def test_a_question_stands_through_talk_and_a_typed_answer_counts(serve, visit):
    served = serve(SOCIETY)
    tab = visit(served.address)
    type_in(tab, "Clara: I give in to my Fault.", *["Lydia: More tea, anyone?"] * 4)
    expect(button(tab.locator(".question"), "Miss Thornton")).to_be_in_viewport()
    type_in(tab, "Miss Thornton")
    expect(place(tab, CLARA)).to_contain_text("Miss Thornton's phone")


def test_a_half_typed_line_and_an_open_form_survive_the_moves_of_others(serve, visit):
    served = serve(SOCIETY)
    tab = sit(visit(served.invitation), LYDIA)
    tab.get_by_label("Type a move").fill("I was about to")
    button(tab, "Change Virtue").click()
    tab.get_by_role("dialog").get_by_role("textbox").fill("a ready laugh")
    served.say(BLAME)
    expect(tab.locator(".place").first).to_contain_text("Miss Thornton's phone")
    tab.keyboard.press("Enter")
    expect(tab.locator(".sheet")).to_contain_text("a ready laugh")
    expect(tab.get_by_label("Type a move")).to_have_value("I was about to")


@pytest.mark.parametrize("width", [320, 1280])
def test_no_name_overprints_another_on_a_map_of_six_couples(serve, visit, width):
    tab = visit(serve(table_file(six_heroines(10))).address, width)
    expect(tab.locator(".lover")).to_have_text(list(HEROINES.values()))
    expect(tab.locator(".key")).to_contain_text("wants something of")
    assert text_in(tab, ".map")["overprinted"] == []


def test_the_tokens_are_drawn_as_they_came_out(serve, visit):
    served = serve(CONSCIENCE)
    tab = visit(served.address)
    make(tab, "Draw from the bag", "Felix")
    drawn = served.session.history.steps[-1].events[-1]
    expect(tab.locator(f".tokens .{drawn.colour}")).to_have_count(drawn.run)
    expect(tab.locator(".tokens .token")).to_have_count(drawn.run + 1)


def test_fours_are_struck_and_the_rest_make_the_totals(serve, visit):
    tab = visit(serve(MASTER, seed=3).address)
    make(tab, "Commit violence", "Casper", "The townsfolk")
    button(tab, "Roll the dice").click()
    expect(tab.locator(".pool.won")).to_contain_text("Wins")
    assert set(tab.locator(".die.blank b").all_inner_texts()) == {"4"}
    for pool in tab.locator(".pool").all():
        scoring = map(int, pool.locator(".die:not(.blank)").all_inner_texts())
        assert sum(scoring) == int(pool.locator(".total b").inner_text())


def test_markup_in_a_name_stays_text_and_nothing_comes_from_elsewhere(serve, visit):
    markup = "<img src=x onerror=alert(1)>"
    source = table_file(SOCIETY.read_text().replace("Rosamund Kingsley", f"'Lady {markup}'"))
    served = serve(source, share=None)
    served.say(BLAME)
    for view in ("", "#sheets", "#seats", "tv", "chronicle"):
        tab = visit(served.address + view)
        expect(tab.locator("main")).to_contain_text(markup)
        fetched = tab.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
        assert tab.locator("img").count() == 0
        assert fetched and all(url.startswith(served.address) for url in fetched)


def test_the_chronicle_prints_black_on_white_without_its_buttons(serve, visit):
    served = serve(SOCIETY)
    served.say(BLAME)
    tab = visit(served.address)
    tab.get_by_role("link", name="Chronicle").click()
    tab.wait_for_url("**/chronicle")
    tab.evaluate("() => { window.print = () => (document.title = 'printing'); }")
    button(tab, "Print").click()
    expect(tab).to_have_title("printing")
    tab.emulate_media(media="print")
    expect(tab.locator("main")).to_contain_text("Miss Thornton")
    expect(tab.locator("main")).to_have_css("color", "rgb(0, 0, 0)")
    expect(button(tab, "Print")).to_be_hidden()


def test_a_phone_that_loses_the_network_says_so_and_catches_up(serve, visit):
    served = serve(SOCIETY)
    tab = sit(visit(served.invitation), LYDIA)
    tab.route("**/state*", lambda route: route.abort())
    served.say("Lydia: I display my Virtue.")
    expect(tab.locator("#trouble")).to_contain_text("cannot be reached")
    expect(tab.locator(".lamp")).to_contain_text("Out of touch")
    served.say(BLAME)
    tab.unroute("**/state*")
    expect(place(tab, CLARA)).to_contain_text("Miss Thornton's phone")
    expect(tab.locator("#trouble")).to_be_empty()
    expect(tab.get_by_text("I display my Virtue.")).to_have_count(1)


def test_the_sheets_grow_on_the_table_page_as_the_table_talks(serve, visit):
    served = serve("society")
    tab = visit(served.address)
    served.say("Pat: Mine's Augusta Fenwick, and her Lover is Colonel Brandreth.")
    expect(tab.locator(".sheet", has_text="Augusta Fenwick")).to_contain_text("Colonel Brandreth")
