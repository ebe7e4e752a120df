"""The offers that a device is sent, pressed as a device would press them."""

import logging
import random
import subprocess
import sys

import pytest

from narrator.games.catalogue import GAMES, JOINS
from narrator.session.loop import Loop
from narrator.session.responding import respond
from narrator.views.page.feed import Device, Feed
from narrator.views.page.snapshot import snapshot_of
from tests.support.serving import offers_in
from tests.support.tables import (
    BLAME,
    CLARA,
    CONSCIENCE,
    JUDITH,
    LYDIA,
    MASTER,
    SOCIETY,
    TESTS,
    Table,
    amended,
)


def labels(device):
    return {offer["label"] for offer in device.offers()}


def facts(device):
    return device.state()["boards"][0]["facts"]


def test_only_legal_moves_and_people_are_offered(serve):
    served = serve(SOCIETY)
    clara, judith = served.guest(CLARA), served.guest(JUDITH)
    assert not labels(clara) & {"Return a phone", "End the scene", "Gossip", "Undo", "Redo"}
    [blamed] = next(o for o in clara.offers() if o["id"] == "give_in")["blanks"]
    assert [label for _, label in blamed["options"]] == [
        "Miss Merriman",
        "Miss Thornton",
        "Miss Kingsley",
    ]
    clara.press("Give in to a Fault", blamed=JUDITH)
    assert "Return a phone" in labels(clara) - labels(judith)
    judith.press("Take a respite")
    assert "Give in to a Fault" in labels(clara) - labels(judith)
    assert {"Spread a rumour", "Confide a rumour"} <= labels(clara) - labels(judith)


def test_undo_names_its_step_and_a_second_press_takes_no_other(serve):
    served = serve(SOCIETY)
    served.say("Lydia: I display my Virtue.", BLAME)
    host = served.host()
    undo = host.state()["controls"][0]
    assert undo["detail"] == "Miss Ashworth blamed Miss Thornton."
    assert [host.request("/press", {"offer": undo["id"]}) for _ in range(2)] == [204, 409]
    assert len(served.session.history.steps) == 2
    assert host.press("Redo") == 204 and served.referee["custody"] == {JUDITH: CLARA}


def test_a_spoken_half_move_is_finished_by_button_after_any_amount_of_talk(serve):
    served = serve(SOCIETY)
    clara, lydia = served.guest(CLARA), served.guest(LYDIA)
    served.say("Clara: I give in to my Fault.", *["Lydia: More tea, anyone?"] * 6)
    assert "Miss Thornton" in labels(clara) - labels(lydia) and "Miss Ashworth" not in labels(clara)
    assert lydia.state()["questions"] == [{"text": "Whom does Miss Ashworth blame?", "answers": []}]
    clara.press("Miss Thornton")
    assert served.referee["custody"] == {JUDITH: CLARA} and clara.state()["questions"] == []


def test_a_typed_answer_counts_after_other_lines_and_a_near_miss_gets_a_reply(serve):
    served = serve(SOCIETY)
    clara = served.guest(CLARA)
    served.say("Clara: I give in to my Fault.", *["Lydia: More tea, anyone?"] * 4)
    clara.say("Miss Thornton")
    assert served.referee["custody"] == {JUDITH: CLARA}
    for text in (
        "fault",
        "yes",
        "no",
        "what a lovely bonnet",
        "?",
        "I will not give in to my Fault",
    ):
        clara.say(text)
        *_, heard, reply = clara.state()["captions"]
        assert (heard["text"], reply["narrator"]) == (text, True)


def test_a_game_is_set_up_and_its_sheets_filled_by_buttons_alone(serve):
    served = serve("society")
    host, guest = served.host(), served.guest()
    assert labels(guest) == {"Add a character"} and "Let us begin" not in labels(host)
    guest.press("Add a character", name="Ada Vane")
    host.press("Add a ready-made one")
    guest.sit("Ada Vane")
    points = ["a ball, and its consequences", "a letter"]
    assert [guest.press("Lover", value="Mr. Holt"), guest.press("Plot points", value=points)] == [
        204,
        204,
    ]
    guest.press("Fault", value="envy")
    guest.press("Fault", value="")
    assert served.session.table.named("Ada Vane").details == {
        "lover": "Mr. Holt",
        "plot_points": tuple(points),
    }
    anothers = host.state()["sheets"][1]["entries"][1]["id"]
    assert guest.request("/press", {"offer": anothers, "values": {"value": "x"}}) == 409
    assert host.press("Let us begin") == 204 and served.referee["phase"] == "between"


def test_a_minions_numbers_can_be_mended(serve):
    served = serve(MASTER)
    bruno = served.guest("Bruno")
    bruno.press("Love for Father Emil", value="3")
    bruno.press("Weariness", value="0")
    assert served.referee["minions"]["Bruno"] == {"self_loathing": 1, "weariness": 0, "love": 3}
    assert facts(bruno)["places"][0]["way"] == "2 more Love to the Endgame"


def test_a_pause_leaves_only_resume(serve):
    host = serve(SOCIETY).host()
    host.press("Pause")
    assert labels(host) == {"Resume", "X-card"} and host.state()["paused"]
    host.press("Resume")
    assert "Pause" in labels(host)


def test_the_pools_on_the_board_add_up_to_the_totals(serve):
    served = serve(MASTER)
    host, bonus_fours = served.host(), 0
    for _ in range(12):
        served.say(
            "Bruno makes an overture to Marta.",
            "Bruno gets the Intimacy die.",
            "Roll the conflict.",
        )
        mine, theirs = facts(host)["conflict"]["sides"]
        for side, other in ((mine, theirs), (theirs, mine)):
            if side["total"] is not None:
                assert sum(die["face"] for die in side["dice"] if not die["blank"]) == side["total"]
                assert side["won"] == (side["total"] > other["total"])
        bonus_fours += mine["dice"][-1] == {"face": 4, "bonus": True, "blank": False}
    assert bonus_fours


@pytest.mark.parametrize(("tokens", "stopper"), [(6, True), (0, False)])
def test_the_board_shows_a_stopper_only_if_one_was_drawn(serve, tokens, stopper):
    served = serve(amended(CONSCIENCE, f"start_tokens: {tokens}"))
    host = served.host()
    host.press("Add a token", who="Felix", colour="white", count="2")
    host.press("Draw from the bag", who="Felix")
    [draw] = facts(host)["draws"]
    drawn = served.session.history.steps[-1].events[-1]
    assert (draw["colour"], draw["run"], bool(draw["stopper"])) == (
        drawn.colour,
        drawn.run,
        stopper,
    )


def test_the_chronicle_is_prose_and_a_players_markup_stays_text(serve):
    served = serve(SOCIETY)
    host = served.host()
    assert host.request("/chronicle") == 200 and "Nothing has happened" in host.text
    served.say(BLAME)
    host.press("Return a phone", who=CLARA, owner=JUDITH, convention="<b>no</b> [hats](x) {{7*7}}")
    host.request("/chronicle")
    assert "<h1>" in host.text and "&lt;b&gt;no&lt;/b&gt; [hats](x) {{7*7}}" in host.text


class InStep(Loop):
    def submit(self, item):
        self.reply = respond(self.session, item)
        self.show(self.reply)


def any_values(offer, chance):
    values = dict(chance.choice(offer["ways"]))
    for blank in offer["blanks"]:
        written = {
            "text": f"Zed {chance.choice('QXJ')}",
            "number": blank["value"] or "1",
            "texts": ["Ulf"],
        }
        if blank["kind"] == "many":
            values[blank["name"]] = [chance.choice(blank["options"])[0]]
        elif blank["kind"] in written:
            values[blank["name"]] = written[blank["kind"]]
    return {name: "Newcomer" if value == "$new" else value for name, value in values.items()}


@pytest.mark.parametrize(("name", "added"), [*((name, None) for name in GAMES), *JOINS])
def test_no_move_or_answer_on_offer_is_refused_or_ignored(name, added, caplog):
    caplog.set_level(logging.DEBUG, "narrator.views")
    path = GAMES[name].example_table
    loop = InStep(Table(amended(path, f"{added}: true") if added else path).session, [])
    feed, host, chance = Feed(loop), Device("host", host=True), random.Random(4)
    loop.views.append(feed.show)
    loop.show(loop.session.announce())
    pressed = set()
    for _ in range(40):
        state = feed.state(host)
        state["moves"]["more"], state["sheets"] = [], []
        offers = [offer for offer in offers_in(state) if offer["id"] not in ("pause", "x_card")]
        offer = chance.choice([one for one in offers if one["label"] not in pressed] or offers)
        feed.press(host, offer["id"], any_values(offer, chance))
        assert loop.reply.last.outcome not in ("refused", "ignored"), (
            offer["label"],
            loop.reply.said,
        )
        pressed.add(offer["label"])
        assert feed.snapshot.position.moves == snapshot_of(loop.session, None).position.moves
    assert len(pressed) > 9 and caplog.records == []


WITH_CROQUET = f"""
import narrator.games
narrator.games.__path__.append({str(TESTS / "games" / "croquet" / "packs")!r})
from narrator.games.catalogue import GAMES
from tests.support.serving import Served
served = Served(GAMES["croquet"].example_table)
alice = served.guest("Alice")
alice.press("Run hoop")
print(served.referee["hoops"], alice.state()["boards"])
"""


def test_a_pack_with_no_board_and_no_labels_is_still_played_by_button():
    done = subprocess.run(
        [sys.executable, "-c", WITH_CROQUET], cwd=TESTS.parent, capture_output=True, text=True
    )
    assert done.stdout == "{'Alice': 1} []\n", done.stderr


def test_every_button_under_more_does_what_it_says(serve):
    served = serve(SOCIETY)
    served.say("Clara: I set the scene with Miss Ashworth and Miss Thornton.", BLAME)
    host, chance, replies = served.host(), random.Random(1), []
    host.press("Put that in the chronicle", passage="She dropped the jelly")
    served.loop.views.append(lambda reply, session: replies.append(reply))
    for name in [offer["id"] for offer in host.state()["moves"]["more"] if not offer["warning"]]:
        offer = next(one for one in host.state()["moves"]["more"] if one["id"] == name)
        values = any_values(offer, chance) | {"wrong": "the jelly", "passage": "the trifle"}
        assert host.request("/press", {"offer": name, "values": values}) == 204, host.text
        assert replies[-1].last.outcome not in ("refused", "ignored"), (name, replies[-1].said)
        assert host.state()["captions"][-1]["narrator"]


def test_a_timer_is_set_in_minutes_and_notes_are_shown(serve):
    served = serve(SOCIETY)
    host = served.host()
    host.press("Set a timer", seconds="5")
    host.press("Make a note", text="the bridge is down")
    assert [timer.seconds for timer in served.session.timers] == [300]
    assert len(host.state()["timers"]) == 1 and host.state()["notes"] == ["the bridge is down"]


def test_each_of_two_open_questions_takes_its_own_answer(serve):
    served = serve(amended(SOCIETY, "conscience: true"))
    served.say(BLAME, "Lydia: I give in to my Fault.")
    host, bags = served.host(), served.referee["bags"]
    assert len(host.state()["questions"]) == 2
    host.press("No")
    [question] = host.state()["questions"]
    assert question["text"] == "Whom does Miss Merriman blame?" and served.referee["bags"] == bags


def test_the_gm_commands_two_minions_and_each_question_says_whose_it_is(serve):
    served = serve(MASTER)
    gm, bruno = served.guest("GM"), served.guest("Bruno")
    assert gm.state()["moves"]["move"][0]["id"] == "command_minion"
    assert "command_minion" not in [offer["id"] for offer in bruno.state()["moves"]["move"]]
    for name in ("Bruno", "Ottilie"):
        gm.press("Give the Master's command", who=name)
    older = gm.state()["questions"][-1]
    assert older["text"].startswith("Bruno: ")
    gm.request("/press", {"offer": older["answers"][0]["id"]})
    assert facts(gm)["conflict"]["sides"][0]["name"] == "Bruno"
