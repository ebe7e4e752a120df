"""At this table Fear is 4 and Reason 3. Bruno has Self-loathing 1 and Weariness 2."""

import re

import pytest

from narrator.views.chronicle import chronicle
from tests.support.tables import MASTER, Table, amended

WIN, TIE, LOSS = "1 to 0", "1 to 1", "0 to 1"
VIOLENCE, VILLAINY = "Bruno: I commit violence.", "Bruno: I commit villainy."
OVERTURE, RESIST = "Bruno: I make an overture to Marta.", "Bruno: I resist the Master."


@pytest.fixture
def table():
    return Table(MASTER, persona="plain")


def stats(table, name="Bruno"):
    return tuple(table.state["minions"][name].values())


def pools(said):
    return tuple(map(int, re.findall(r"has (\d+) di", said)[-2:]))


@pytest.mark.parametrize(
    ("move", "dice", "won", "tied", "lost"),
    [
        (VIOLENCE, (5, 5), (2, 2, 0), (1, 2, 0), (1, 3, 0)),
        (VILLAINY, (5, 3), (2, 2, 0), (1, 2, 0), (1, 2, 0)),
        (OVERTURE, (2, 1), (1, 2, 1), (1, 2, 1), (2, 2, 1)),
        (RESIST, (1, 5), (1, 2, 0), (1, 2, 0), (1, 2, 0)),
    ],
)
def test_pools_and_outcomes(table, move, dice, won, tied, lost):
    assert pools(table.said(move)) == dice
    for totals, expected in ((WIN, won), (TIE, tied), (LOSS, lost)):
        assert table.outcome(totals) == "applied"
        assert stats(table) == expected
        table.say("Narrator, undo")


def test_a_bare_roll_counts_only_while_a_conflict_is_pending(table):
    assert table.say("Roll.")["command"] is None
    rolled = table.said(VIOLENCE, "Roll.")
    assert table.said("Narrator, undo", "Roll.") == rolled
    mine, theirs = (
        re.findall(r"\d", side) for side in table.said("Narrator, what were the dice?").split(". ")
    )
    assert rolled.startswith(
        "{}, against {}.".format(*(sum(int(face) % 4 for face in side) for side in (mine, theirs)))
    )


def test_a_second_conflict_opens_the_next_scene(table):
    assert table.say("New scene with Bruno.", VILLAINY, TIE)["state"]["scene"] == 1
    assert table.say(VILLAINY)["state"]["scene"] == 2


def test_minion_against_minion(table):
    assert pools(table.said("Bruno: I commit violence against Ottilie.")) == (5, 6)
    table.say("Narrator, Bruno's Weariness is 3", LOSS)
    assert (stats(table), stats(table, "Ottilie")) == ((1, 4, 0), (3, 1, 0))
    assert "captive" not in table.said("Narrator, status")


def test_aid_adds_dice_after_the_minimum_and_shares_the_cost(table):
    assert table.outcome(RESIST, "Ottilie: I aid Bruno.") == "refused"
    assert pools(table.said("Narrator, Ottilie's Love is 4", "Ottilie: I aid Bruno.")) == (4, 5)
    table.say(OVERTURE, "Ottilie: I aid Bruno.", LOSS)
    assert (stats(table), stats(table, "Ottilie")) == ((2, 2, 1), (3, 1, 4))


@pytest.mark.usefixtures("told_in_full")
def test_only_the_larger_bonus_die_is_rolled(table):
    assert "Intimacy" in table.said(RESIST, "Bruno gets the Intimacy die.")
    assert table.outcome("The Master gets the Sincerity die.") == "refused"
    assert table.said("The Master gets the Intimacy die.").endswith(
        "Bruno has 1 die; Baron Falkenrath has 5 dice."
    )
    assert table.said("The Master gets the Desperation die.").endswith(
        "1 die; Baron Falkenrath has 5 dice and Desperation."
    )


def test_traits(table):
    assert table.outcome(OVERTURE, "Bruno: I use my More than Human.") == "refused"
    table.say(VIOLENCE, "Bruno: I use my More than Human.", "Roll.")
    assert stats(table) == (2, 2, 0)
    table.say(
        VIOLENCE, "Bruno: I use my More than Human.", "Bruno's Less than Human kicks in.", "Roll."
    )
    assert stats(table) == (2, 3, 0)


def test_impossible_totals_are_refused(table):
    assert table.outcome(RESIST, "4 to 2") == "refused"


@pytest.mark.usefixtures("told_in_full")
def test_captivity_then_horror_each_take_the_minions_next_scene(table):
    table.say("Narrator, Bruno's Self-loathing is 3", "Narrator, Bruno's Weariness is 3")
    assert "Horror" in table.said(VILLAINY, WIN)
    assert stats(table) == (3, 3, 0)
    table.say(
        "Narrator, Ottilie's Love is 3",
        "Narrator, Bruno's Love is 9",
        "Ottilie: I commit violence.",
        "Bruno: I aid Ottilie.",
    )
    assert "Bruno is captured" in table.said(LOSS)
    assert table.outcome("Casper: I commit villainy.", "Bruno: I aid Casper.") == "refused"
    assert "captivity" in table.said("New scene with Bruno.")
    assert "Bruno is free" in table.said("End of scene.")
    assert "Horror Revealed" in table.said(VIOLENCE)
    assert pools(table.said(VIOLENCE)) == (7, 7)


def test_commands_are_resisted_or_obeyed(table):
    assert table.said("GM: The Master commands Bruno to rob the church.").endswith(
        "Bruno: resist, or obey?"
    )
    assert "under orders" in table.said("Bruno: I obey.", "Narrator, status")
    assert "under orders" not in table.said(VILLAINY, LOSS, "Narrator, status")


def test_connections_come_and_go_with_their_love(table):
    table.say("Bruno: I make an overture to Quentin.", WIN, OVERTURE, WIN)
    assert table.said("Narrator, what is Bruno's Love?") == "Bruno's Love is 2."
    assert stats(table.say("Narrator, Quentin is dead") and table) == (1, 2, 1)


def test_the_endgame(table):
    table.say("Narrator, Bruno's Love is 6")
    assert "needs 1 more Love" in table.said("Narrator, how far is Bruno from the Endgame?")
    assert table.say(RESIST, WIN)["state"]["story"] == "servitude"
    assert table.outcome("Bruno: I attack the Master.") == "refused"
    assert table.say(OVERTURE, WIN, RESIST, WIN)["state"]["story"] == "endgame"
    assert (
        table.outcome("The Master commands Casper.")
        == table.outcome("Bruno: I confront the Master.")
        == "refused"
    )
    assert pools(table.said("Ottilie: I commit villainy.")) == (2, 3)
    assert pools(
        table.said(TIE, "Narrator, skip Casper's turn", "Bruno: I confront the Master.")
    ) == (5, 5)
    table.say(LOSS)
    assert stats(table) == (1, 3, 7) and table.outcome("Bruno: I confront the Master.") == "refused"


@pytest.mark.parametrize("gentle", [False, True])
def test_the_darkest_epilogue_is_only_ever_offered(gentle):
    table = Table(amended(MASTER, f"gentle_endings: {gentle}"), persona="plain")
    table.say(
        "Narrator, Ottilie is leaving",
        "Narrator, Casper's Self-loathing is 5",
        "Narrator, Bruno's Love is 9",
        RESIST,
        WIN,
    )
    said = table.said("Narrator, skip Casper's turn", "Bruno: I confront the Master.", WIN)
    assert ("darkness" in said, "disappearance" in said) == (not gentle, not gentle)
    assert table.outcome("Casper: a new Master") == "refused"
    table.say("Casper: killed" if gentle else "Casper: a disappearance")
    assert "For Bruno: a place among the townsfolk" in table.said("Casper: Next.")
    assert table.state["phase"] != "over"
    assert "Bruno found a place" in table.said("Bruno: The end.")
    assert table.state["phase"] == "over"


@pytest.mark.parametrize(
    "cause",
    [
        ("Narrator, Bruno's Weariness is 3", VIOLENCE, LOSS),
        ("Narrator, Bruno's Self-loathing is 3", VILLAINY, WIN),
    ],
    ids=["captivity", "horror"],
)
def test_a_conflict_that_must_wait_is_said_and_shown_not_to_have_begun(table, cause):
    record = table.say(*cause, OVERTURE)
    assert record["said"].endswith("declare it again.")
    assert (record["state"]["scene"], record["state"]["conflict"]) == (2, None)
    assert table.say(OVERTURE)["state"]["conflict"] == "overture"


def test_a_new_name_may_answer_to_whom(table):
    assert table.said("Bruno: I make an overture.").endswith("or someone new?")
    assert table.outcome("Casper: Good Lord.") == table.outcome("Bruno: Let me think.") == "ignored"
    assert table.say("Bruno: Old Hanna.")["slots"]["connection"] == "Old Hanna"
    table.say(WIN)
    assert "Old Hanna" in table.said("Narrator, who are Bruno's Connections?")
    assert table.say("Bruno: I make an overture.", "Bruno: marta")["slots"]["connection"] == "Marta"


def test_the_chronicle_tells_overtures_and_not_the_bookkeeping_of_love(table):
    table.say("Narrator, Ottilie's Love is 3", "Narrator, Ottilie's Love is 0", OVERTURE, WIN)
    story = chronicle(table.session.journal.path, table.session.persona)
    scenes = "".join(story.split("\n## ")[1:-1])
    assert "Marta" in scenes and "Jakob" not in scenes
