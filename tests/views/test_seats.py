"""What one seat may do to what is another's, by typing or by pressing."""

import pytest

from narrator.messages import Command, Utterance
from tests.support.misreading import read_as
from tests.support.tables import BLAME, CLARA, CONSCIENCE, JUDITH, LYDIA, MASTER, SOCIETY


def last_caption(device):
    return device.state()["captions"][-1]["text"]


def offer_of(device, label):
    return next(offer["id"] for offer in device.offers() if offer["label"] == label)


@pytest.mark.parametrize(
    ("table", "owner", "other", "lines"),
    [
        (SOCIETY, JUDITH, LYDIA, ["Miss Thornton's Fault is gluttony"]),
        (SOCIETY, JUDITH, LYDIA, ["Change Miss Thornton's Lover", "Mr. Toad"]),
        (SOCIETY, JUDITH, LYDIA, ["Rename Miss Thornton to Ida Frost"]),
        (SOCIETY, JUDITH, LYDIA, ["Narrator, remove Miss Thornton"]),
        (MASTER, "Bruno", "Ottilie", ["Set Bruno's Weariness to nine"]),
    ],
)
@pytest.mark.parametrize("by_the_gm", [False, True])
def test_a_sheet_is_its_players_or_the_gms(serve, table, owner, other, lines, by_the_gm):
    served = serve(table)
    before, intruder = served.session.world, served.guest(other)
    for text in lines:
        intruder.say(text)
    assert "or the GM" in last_caption(intruder)
    served.say("Yes.")
    assert served.session.world == before
    rightful = served.guest("GM" if by_the_gm else owner)
    for text in (*lines, "Yes"):
        rightful.say(text)
    assert served.session.world != before


def test_the_tables_sheet_is_the_gms(serve):
    served = serve(MASTER)
    before, bruno = served.session.world, served.guest("Bruno")
    bruno.say("Set Fear to nine")
    assert "for the GM" in last_caption(bruno) and served.session.world == before


def test_a_seat_cannot_agree_to_anothers_removal_on_her_behalf(serve):
    served = serve(SOCIETY)
    doubted = Command("remove_character", {"who": JUDITH}, doubt=0.5, addressed=True)
    with read_as(doubted):
        served.loop.submit(Utterance("Narrator, mumble Judith"))
    assert served.guest(LYDIA).press("Yes") == 409 and JUDITH in served.referee["characters"]


def test_any_seat_may_fill_a_blank_that_the_narrator_asks_the_table_about(serve):
    served = serve("society")
    served.say("Narrator, add Ada Vane", "Narrator, add Bea Holt", "Narrator, let us begin")
    served.say("Ada: I give in to my Fault, Miss Holt made me.")
    served.guest("Bea Holt").say("Vanity")
    assert served.session.table.named("Ada Vane").details["fault"].lower() == "vanity"


@pytest.mark.parametrize("text", ["Hester stakes one", "No, that was me", "No, Felix"])
def test_a_stake_cannot_be_replaced_or_taken_over_from_another_seat(serve, text):
    served = serve(CONSCIENCE)
    hester, felix = served.guest("Hester"), served.guest("Felix")
    hester.press("Start a blind contest", against="Felix")
    hester.press("Place a stake", count="9")
    felix.say(text)
    assert served.stakes == {"Hester": 9}


def test_gossip_cannot_be_given_from_another_seat(serve):
    served = serve(SOCIETY)
    served.say(BLAME, "Judith: I take a respite.")
    judith = served.guest(JUDITH)
    served.guest(LYDIA).say("Miss Ashworth confides a rumour to her, that the vicar drinks")
    assert "for Miss Ashworth to do" in last_caption(judith) and not judith.state()["whispers"]


@pytest.mark.parametrize("order", [1, -1])
def test_two_stakes_sent_at_once_both_count(serve, order):
    served = serve(CONSCIENCE)
    hester, felix = served.guest("Hester"), served.guest("Felix")
    hester.press("Start a blind contest", against="Felix")
    forms = [(side, offer_of(side, "Place a stake"), n) for side, n in ((hester, 5), (felix, 3))]
    for side, offer, count in forms[::order]:
        assert side.request("/press", {"offer": offer, "values": {"count": str(count)}}) == 204
    assert served.stakes == {"Hester": 5, "Felix": 3}


@pytest.mark.parametrize(("label", "blank"), [("Fault", "value"), ("Name", "name")])
def test_a_form_opened_before_anothers_edit_does_not_overwrite_it(serve, label, blank):
    served = serve(SOCIETY)
    clara, gm = served.guest(CLARA), served.guest("GM")
    opened, untouched = offer_of(clara, label), offer_of(clara, "Virtue")
    assert gm.press(label, **{blank: "Envy"}) == 204
    after = served.session.world
    assert clara.request("/press", {"offer": opened, "values": {blank: "Sloth"}}) == 409
    assert "changed" in clara.text and served.session.world == after
    assert clara.request("/press", {"offer": untouched, "values": {"value": "Wit"}}) == 204


def test_a_move_for_another_says_who_made_it(serve):
    served = serve(SOCIETY)
    clara, gm = served.guest(CLARA), served.guest("GM")
    gm.press("Display a Virtue", who=LYDIA)
    assert "the GM made this move for Miss Merriman" in gm.state()["captions"][-2]["text"]
    served.say(BLAME, "Judith: I take a respite.")  # so that her words are not shown
    clara.say("Miss Merriman displays her Virtue.")
    caption = gm.state()["captions"][-2]
    assert caption["speaker"] == CLARA
    assert "Miss Ashworth made this move for Miss Merriman" in caption["text"]
    clara.say("I display my Virtue.")
    assert "made this move" not in gm.state()["captions"][-2]["text"]
