import re

import pytest

from narrator.games.conscience.state import Conscience
from narrator.rules.table import LastDice
from narrator.views.screen import cards
from tests.support.tables import CLARA, CONSCIENCE, JUDITH, MASTER, SOCIETY, Table, amended

DRAW = "Hester: I draw from my bag."


def gut(table):
    return list(table.session.world[Conscience].guts.values())[-1]


def bag(table, name="Hester"):
    return table.state["bags"][name]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("switch", "extra"), [("", 1), ("switches: {gut_rolls: n}", 0)])
def test_a_draw_from_first_token_to_discard(seed, switch, extra):
    table = Table(amended(CONSCIENCE, switch), seed, persona="plain")
    said = table.said(DRAW)
    drawn = gut(table)
    assert said.count(f"{drawn.colour.title()}.") == drawn.run
    assert table.outcome("Hester: I discard the tokens.") == "refused"
    said = table.said("Hester: follow" if seed % 2 else "Hester: defy")
    faces = table.session.world[LastDice].faces
    assert len(faces) == drawn.run + extra
    assert ("Success" in said) == ((max if seed % 2 else min)(faces) >= 4)
    table.say("Hester: discard")
    assert bag(table) == {"white": 6, "black": 6} | {drawn.colour: 6 - drawn.run}


def test_drawing_again_keeps_the_tokens():
    table = Table(CONSCIENCE)
    table.say(DRAW, "follow", DRAW, "defy", "keep")
    assert bag(table) == {"white": 6, "black": 6}


def events_of(table, *lines):
    assert [table.outcome(line) for line in lines] == ["applied"] * len(lines)
    return [step.events for step in table.session.history.steps[-len(lines) :]]


def test_undo_is_no_reroll_even_with_other_rolls_between():
    table = Table(CONSCIENCE, persona="plain")
    for _ in range(5):
        first = events_of(table, DRAW, "follow")
        table.say(
            "Narrator, undo",
            "Narrator, undo",
            "Narrator, roll two dice",
            "Felix: I draw from my bag.",
            "Felix: defy",
        )
        assert events_of(table, DRAW, "Hester: follow") == first


def test_empty_and_one_colour_bags():
    table = Table(amended(CONSCIENCE, "start_tokens: 0"))
    assert "one plain die" in table.said(DRAW)
    table.say("Hester witnesses an atrocity.")
    assert bag(table) == {"white": 0, "black": 0}
    table.say("Give Hester five black tokens.", DRAW)
    assert (gut(table).colour, gut(table).run) == ("black", 5)
    table.say("follow", "Hester witnesses an atrocity.")
    assert bag(table) == {"white": 0, "black": 10}


def test_counsel_and_meditation_are_once_a_scene():
    table = Table(CONSCIENCE)
    table.say(
        "Felix: I counsel Hester, two successes.", "Sergeant Booth: I tempt Hester, one success."
    )
    assert bag(table) == {"white": 8, "black": 7}
    assert table.outcome("Felix: I counsel Doctor Marlowe.") == "refused"
    assert table.said("Felix: I meditate.").endswith("white, or black?")
    table.say("Felix: black")
    successes = sum(face >= 4 for face in table.session.world[LastDice].faces)
    assert bag(table, "Felix") == {"white": 6, "black": 6 + successes}
    assert table.outcome("Felix: I meditate for white.") == "refused"
    assert table.outcome("New scene with Felix.", "Felix: I meditate for white.") == "applied"


def test_a_blind_contest_keeps_its_stakes_and_spends_the_purse():
    table = Table(amended(CONSCIENCE, "stake_purse: 11"))
    challenge = "Hester: I challenge Felix to a blind contest."
    assert table.outcome(challenge, "13") == "refused"
    said = (
        table.said("Hester: 11")
        + table.said("Narrator, what are my odds?")
        + table.said("Narrator, recap")
    )
    assert not re.search("11|eleven", said + str(cards(table.session)))
    assert "wins" in table.said("Felix stakes three.")
    assert bag(table) == {"white": 6, "black": 6}
    assert table.outcome(challenge, "2") == "refused"
    assert "wins" in table.said("1", "8")


def test_odds_and_status_give_no_bag_away():
    table = Table(amended(CONSCIENCE, "start_tokens: 37"))
    table.say(DRAW)
    follow = 100 - 100 / 2 ** (gut(table).run + 1)
    assert f"{round(follow, 1):g} per cent" in table.said("Narrator, what are my odds?")
    told = (
        table.said("Narrator, status")
        + table.said("Narrator, describe Hester")
        + str(cards(table.session))
    )
    assert "37" not in told


def one_colour_table(path, who, colour, extra=""):
    table = Table(amended(path, f"conscience: true\nstart_tokens: 0\n{extra}"), persona="plain")
    table.say(f"Give {who} two {colour} tokens.")
    return table


@pytest.mark.parametrize(
    ("colour", "choice", "fault"),
    [
        ("white", "follow", False),
        ("black", "defy", False),
        ("black", "follow", True),
        ("white", "defy", True),
    ],
)
def test_in_society_a_gut_is_a_virtue_or_a_fault(colour, choice, fault):
    table = one_colour_table(SOCIETY, CLARA, colour)
    assert table.say("Clara: I draw from my bag.")["state"]["custody"] == {}
    said = table.said(f"Clara: {choice}")
    assert ("blame" in said, "Virtue" in said) == (fault, not fault)
    if fault:
        assert table.say("Clara: Miss Thornton")["state"]["custody"] == {JUDITH: CLARA}


def test_in_society_a_move_offers_a_token():
    table = Table(amended(SOCIETY, "conscience: true"))
    table.say(
        "Clara: I display my Virtue.",
        "Yes.",
        "Clara: I give in to my Fault, Miss Thornton made me.",
        "No.",
    )
    assert bag(table, CLARA) == {"white": 7, "black": 6}
    table = Table(amended(SOCIETY, "conscience: true\nauto_tokens: yes"))
    table.say("Clara: I give in to my Fault, Miss Thornton made me.")
    assert bag(table, CLARA) == {"white": 6, "black": 7}


def test_in_master_a_draw_sways_the_roll_once():
    table = one_colour_table(MASTER, "Bruno", "black")
    plain = table.said("Bruno: I commit violence.", "Narrator, what are my odds?")
    assert "best of 3 throws" in table.said("Bruno: I draw from my bag.")
    assert table.outcome("Bruno: I draw from my bag.") == "refused"
    assert table.outcome("Bruno: I follow my gut.") == "refused"
    best = table.said("Narrator, what are my odds?")
    assert "worst of 3 throws" in table.said("This conflict counts as white.")
    worst = table.said("Narrator, what are my odds?")
    wins = [float(re.search(r"wins ([\d.]+)", said)[1]) for said in (worst, plain, best)]
    assert wins == sorted(set(wins))
    assert "black token" in table.said("9 to 2")
    table.say("yes", "discard")
    assert bag(table, "Bruno") == {"white": 0, "black": 1}


def test_a_bare_stake_is_the_speakers_own():
    table = Table(CONSCIENCE)
    table.say("Hester challenges Felix to a blind contest.", "Felix: 3")
    assert table.session.world[Conscience].stakes == {table.session.table.named("Felix").id: 3}


VIRTUE = "Miss Ashworth displays her Virtue."
FAULT = "Miss Thornton gives in to her Fault and blames Miss Merriman."
WHITE_OFFER = "Does the table grant Miss Ashworth a white token?"


@pytest.fixture
def joined():
    return Table(amended(SOCIETY, "conscience: true"), persona="plain")


def granted(table):
    return bag(table, CLARA)["white"] - 6, bag(table, JUDITH)["black"] - 6


@pytest.mark.parametrize("moves", [[f"{VIRTUE} {FAULT}"], [VIRTUE, FAULT]])
@pytest.mark.parametrize(
    ("answer", "black"), [("Yes.", 1), ("No.", 0), ("A black token for Miss Thornton.", 1)]
)
def test_two_offers_are_each_put_to_the_table(joined, moves, answer, black):
    assert joined.said(*moves, answer).endswith(WHITE_OFFER)
    assert "?" not in joined.said("Yes.")
    assert joined.outcome("Yes.") == "ignored"
    assert granted(joined) == (1, black)


def test_an_offer_outlasts_a_doubt_but_not_three_utterances(joined):
    assert joined.outcome(VIRTUE, "Lydia: I give in to my Fault, Miss Kingston made me.") == "asked"
    assert joined.said("No.").endswith(WHITE_OFFER)
    assert joined.outcome(*3 * ["It rains."], "Yes.") == "ignored"


def test_two_offers_survive_a_restart(joined):
    joined.say(f"{VIRTUE} {FAULT}")
    table = joined.resumed()
    assert table.greeting.endswith("Miss Thornton a black token?")
    table.say("No.", "Yes.")
    assert granted(table) == (1, 0)


def test_undo_drops_only_its_own_moves_offer_and_reopens_a_granted_one(joined):
    assert joined.said(f"{VIRTUE} {FAULT}", "Narrator, undo").endswith(WHITE_OFFER)
    assert joined.said("Yes.", "Narrator, undo").endswith(WHITE_OFFER)
    joined.say("Yes.", "Yes.")
    assert granted(joined) == (1, 0)


def test_a_corrected_move_takes_its_offer_with_it(joined):
    joined.say(VIRTUE, "No, Miss Thornton.", "Yes.")
    assert joined.outcome("Yes.") == "ignored"
    assert (bag(joined, CLARA)["white"], bag(joined, JUDITH)["white"]) == (6, 7)


@pytest.mark.parametrize("again", [DRAW, "Hester: I witness an atrocity."])
def test_an_unanswered_gut_cannot_be_drawn_away_in_its_scene(again):
    table = Table(CONSCIENCE)
    table.say(DRAW)
    drawn = gut(table)
    assert table.outcome(again) == "refused"
    assert gut(table) == drawn
    assert table.outcome("GM: New scene, with Hester.", again) == "applied"
