"""The tracker, on readings that are written by hand, in a game that exists only here."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.language.tracker import Standing, Tracker
from narrator.messages import GM, IMPLIED, MISSED, SPEAKER, THEM, YOU, Act, Command, Reading, Said
from narrator.rules.declaring import move, query

ADA, BEA, COL = "Ada", "Bea", "Col"


class Rules:
    def __init__(self, choice=()):
        self.choice = choice
        self.declarations = {
            declared.name: declared
            for declared in (
                move("betray", "", who="actor", other="player"),
                move("hide", "", who="actor"),
                move("flee", "", who="actor"),
                query(MISSED, ""),
            )
        }

    def standing(self, command):
        needed = self.declarations[command.name].slots
        return Standing.WHOLE if needed.keys() <= command.slots.keys() else Standing.LACKING

    def owed(self, name):
        return {ADA: self.choice} if name in self.choice else {}


def turn(act, name=None, settles=False, text="", named=(), **slots):
    if not name:
        return Reading(text, (), {act: 1}, named=named)
    spans = {slot: (0, 1) for slot, value in slots.items() if not value.startswith("$")}
    parts = Command(name, {"who": IMPLIED, **slots}, 0.01, name_spans=spans, learned=True)
    said = (parts,) if act == Act.DECLARES else ()
    return Reading(
        text, said, {act: 1}, {name: 1}, settles or bool(said), {name: parts}, None, named
    )


TALK = turn(Act.TALKS)


class Table:
    """It plays the session's part: whatever is whole is made."""

    def __init__(self, **rules):
        self.tracker, self.rules = Tracker(), Rules(**rules)

    def __call__(self, speaker, reading):
        self.tracker, self.brought = self.tracker.follow(reading, speaker, self.rules)
        commands = [said.command.spoken_by(said.speaker) for said in self.brought]
        for command in commands:
            if command.sure and self.rules.standing(command) is Standing.WHOLE:
                self.tracker = self.tracker.having_made(Said(command, speaker))
        return [(command.name, command.slots) for command in commands]


def test_a_move_is_gathered_from_several_speakers_and_made_once():
    table = Table()
    assert table(ADA, turn(Act.DESCRIBES, "betray", text="I lock the door.", who=SPEAKER)) == []
    assert table(GM, turn(Act.PROPOSES, "betray", text="A betrayal?", who=YOU)) == []
    assert table(ADA, turn(Act.AGREES, "betray", True, text="Yes.")) == []
    assert table(COL, turn(Act.ASKS, "betray", text="Of whom?", who=YOU)) == []
    made = table(ADA, turn(Act.SUPPLIES, "betray", text="Bea.", other=BEA))
    assert made == [("betray", {"who": ADA, "other": BEA})]
    assert table.brought[0].words == "I lock the door. A betrayal? Yes. Bea."
    assert table(GM, turn(Act.DECLARES, "betray", who=ADA)) == []


@pytest.mark.parametrize(
    ("proposer", "who", "agreeing", "actor"),
    [
        (GM, YOU, ADA, ADA),
        (BEA, YOU, ADA, ADA),
        (ADA, SPEAKER, GM, ADA),
        (ADA, IMPLIED, GM, ADA),
        (BEA, COL, GM, COL),
    ],
)
def test_who_makes_a_move_that_is_proposed(proposer, who, agreeing, actor):
    table = Table()
    table(proposer, turn(Act.PROPOSES, "hide", who=who))
    assert table(agreeing, turn(Act.AGREES, "hide", True)) == [("hide", {"who": actor})]


@pytest.mark.parametrize("between", [[turn(Act.OBJECTS)], [TALK] * 4])
def test_a_proposal_that_is_talked_down_or_dropped_is_let_go(between):
    table = Table()
    table(GM, turn(Act.PROPOSES, "hide", who=ADA))
    assert [table(BEA, reading) for reading in between] == [[]] * len(between)
    assert table(ADA, turn(Act.AGREES, "hide", True)) == []


def test_a_plain_yes_takes_up_the_proposal_just_before_it():
    table = Table()
    table(ADA, turn(Act.PROPOSES, "hide", who=SPEAKER))
    assert table(GM, turn(Act.AGREES)) == [("hide", {"who": ADA})]


def test_a_proposal_outlasts_an_aside():
    table = Table()
    table(GM, turn(Act.PROPOSES, "hide", who=ADA))
    table(BEA, TALK)
    assert table(ADA, turn(Act.AGREES, "hide", True)) == [("hide", {"who": ADA})]


def test_a_memory_raises_nothing():
    table = Table()
    table(BEA, turn(Act.RECALLS, "hide", who=ADA))
    assert table(ADA, turn(Act.AGREES, "hide", True)) == []


def test_the_last_word_stands():
    table = Table()
    table(ADA, turn(Act.PROPOSES, "betray", who=SPEAKER, other=BEA))
    table(ADA, turn(Act.SUPPLIES, "betray", other=COL))
    assert table(GM, turn(Act.AGREES, "betray", True)) == [("betray", {"who": ADA, "other": COL})]


def test_another_players_move_takes_nothing_from_the_one_in_the_air():
    table = Table()
    table(ADA, turn(Act.PROPOSES, "betray", who=SPEAKER, other=BEA))
    assert table(COL, turn(Act.DECLARES, "betray", who=SPEAKER)) == [("betray", {"who": COL})]


def agreed_without_its_other():
    table = Table()
    table(GM, turn(Act.PROPOSES, "betray", who=ADA))
    assert table(ADA, turn(Act.AGREES, "betray", True)) == []
    return table


def test_what_is_left_unsaid_is_asked_for_once_when_the_table_moves_on():
    table = agreed_without_its_other()
    assert [table(BEA, TALK), table(BEA, TALK)] == [[("betray", {"who": ADA})], []]


def test_or_when_it_pauses():
    later, [said] = agreed_without_its_other().tracker.at_a_pause()
    assert said.command.slots == {"who": ADA} and later.at_a_pause()[1] == []


def test_a_move_declared_with_a_slot_missing_goes_to_the_rules_at_once():
    assert Table()(ADA, turn(Act.DECLARES, "betray", who=SPEAKER)) == [("betray", {"who": ADA})]


def test_a_retelling_is_no_second_move_but_anothers_or_a_later_one_is():
    table, hides = Table(), turn(Act.DECLARES, "hide", who=SPEAKER)
    assert [bool(table(who, hides)) for who in (ADA, ADA, BEA)] == [True, False, True]
    for _ in range(6):
        table(COL, TALK)
    assert table(BEA, hides) == [("hide", {"who": BEA})]


def test_the_manuals_words_twice_are_two_moves():
    table, exact = Table(), Reading("", (Command("hide", {"who": SPEAKER}),))
    assert table(ADA, exact) == table(ADA, exact) == [("hide", {"who": ADA})]


def test_a_no_to_one_side_of_a_choice_that_is_owed_takes_the_other():
    table = Table(choice=("hide", "flee"))
    assert table(GM, turn(Act.PROPOSES, "hide", who=YOU)) == []
    assert table(ADA, turn(Act.OBJECTS, "hide", True)) == [("flee", {"who": ADA})]


def test_only_she_who_owes_a_choice_can_make_it():
    table = Table(choice=("hide", "flee"))
    assert table(BEA, turn(Act.DECLARES, "flee")) == []
    assert table(ADA, turn(Act.DECLARES, "hide")) == [("hide", {"who": ADA})]


def test_her_is_the_one_player_lately_named_and_otherwise_nobody():
    for named, other in (((BEA,), {"other": BEA}), ((BEA, COL), {})):
        table = Table()
        table(GM, turn(Act.TALKS, named=named))
        made = table(ADA, turn(Act.DECLARES, "betray", who=SPEAKER, other=THEM))
        assert made == [("betray", {"who": ADA, **other})]


def test_a_missed_move_is_offered_as_its_own_speakers():
    table = Table()
    table(ADA, turn(Act.DESCRIBES, "hide", who=SPEAKER))
    assert table(BEA, Reading("", (Command(MISSED, addressed=True),))) == [("hide", {"who": ADA})]
    assert not table.brought[0].command.sure


@given(
    st.lists(
        st.tuples(
            st.sampled_from([ADA, BEA, GM, None]),
            st.sampled_from([act for act in Act if act != Act.DECLARES]),
            st.sampled_from([None, "betray", "hide"]),
            st.sampled_from([SPEAKER, YOU, THEM, IMPLIED, COL]),
        ),
        max_size=12,
    )
)
@settings(derandomize=True, deadline=None)
def test_nothing_is_made_that_nobody_settled_and_the_memory_stays_small(turns):
    table = Table()
    for speaker, act, name, who in turns:
        if act == Act.AGREES and any(air.act == Act.PROPOSES for air in table.tracker.air.values()):
            continue  # which may settle it
        before = replace(table.tracker, air=dict(table.tracker.air))
        earlier = table.tracker
        assert table(speaker, turn(act, name, who=who)) == []
        assert earlier == before and len(table.tracker.turns) <= 5
