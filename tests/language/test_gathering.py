"""A gathering's tracker and its mending of details, with no network."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.language.gathering.mending import mended_name, mended_text, without_fillers
from narrator.language.gathering.remarks import NAME, Blank, Deed, Mark, Remark, Stance
from narrator.language.gathering.tracker import MOST_SEATS, TURNS_KEPT, Gathering, Heard, Seat

FORM = {NAME: Blank(names=True), "fault": Blank(), "connections": Blank("texts", names=True)}
PAT, JO = 1, 2
SEATED = Gathering((Seat(), Seat("Pat", details={NAME: "Ada"}), Seat("Jo", details={NAME: "Bea"})))
TALK = Remark()


def fault(text, stance=Stance.DECLARES):
    return Remark((Mark("fault", PAT, text, stance),))


def doing(deed, about=(0, "")):
    return Remark(deeds=frozenset([deed]), about=about)


def after(*turns, gathering=SEATED):
    for speaker, remark in turns:
        gathering = gathering.follow(Heard(speaker, "No." if remark is NO else ""), remark, FORM)
    return gathering


ENVY, PRIDE = fault("envy", Stance.PROPOSES), fault("pride")
YES, NO = doing(Deed.AGREES), doing(Deed.OBJECTS)


@pytest.mark.parametrize(
    ("turns", "wanted"),
    [
        ([(JO, ENVY)], None),
        ([(JO, ENVY), (PAT, YES)], "envy"),
        ([(JO, ENVY), (PAT, NO), (JO, YES)], None),
        ([(JO, ENVY), *[(JO, TALK)] * 5, (PAT, YES)], None),
        ([(JO, ENVY), (PAT, PRIDE), (JO, YES)], "pride"),
        ([(JO, fault("Pat", Stance.JOKES)), (JO, YES)], None),
        ([(PAT, ENVY), (JO, TALK), (JO, TALK)], "envy"),
        ([(PAT, ENVY), (JO, NO), (JO, TALK), (JO, TALK)], None),
        ([(PAT, PRIDE), (PAT, fault("sloth"))], "sloth"),
        ([(PAT, PRIDE), (JO, fault("sloth")), (PAT, NO)], "pride"),
        ([(PAT, PRIDE), *[(JO, TALK)] * 3, (JO, NO)], "pride"),
        ([(PAT, PRIDE), (PAT, doing(Deed.WITHDRAWS, (PAT, "fault")))], None),
    ],
)
def test_only_what_was_settled_stands(turns, wanted):
    assert after(*turns).seats[PAT].details.get("fault") == wanted


def test_two_new_names_in_one_breath_have_a_seat_each():
    marks = (Mark(NAME, 3, "Cy"), Mark("fault", 3, "envy"), Mark(NAME, 3, "Di"))
    sheets = [seat.details for seat in after((None, Remark(marks))).seats[3:]]
    assert sheets == [{NAME: "Cy", "fault": "envy"}, {NAME: "Di"}]


@pytest.mark.parametrize(
    ("old", "new", "talk", "has_surname", "wanted"),
    [
        ("Dorcas Larkin", "Phoebe", "", True, "Phoebe Larkin"),
        ("Dorcas Larkin", "Dorcas", "", True, "Dorcas Larkin"),
        ("Dorcas Larkin", "Miss Finch", "", True, "Dorcas Finch"),
        ("Dorcas", "Larkin", "and her surname", True, "Dorcas Larkin"),
        ("Unit Nine", "Cog", "forget unit nine", False, "Cog"),
        ("Jessie Tarrant", "Josie", "josie not jessie", False, "Josie Tarrant"),
    ],
)
def test_half_a_name_changes_half(old, new, talk, has_surname, wanted):
    assert mended_name(old, new, talk.split(), has_surname) == wanted


def test_an_exception_joins_its_trait():
    assert mended_text("He limps", "On ice", after_a_prompt=True) == "He limps, except on ice"
    assert (
        mended_text("He limps, except on ice", "Unless he runs", False)
        == "He limps, unless he runs"
    )


def test_a_detail_loses_its_hesitations():
    assert without_fillers("to, like, open the, the um school") == "to open the school"


_SEATS = st.integers(0, MOST_SEATS + 1)
_MARKS = st.builds(
    Mark, st.sampled_from([*FORM]), _SEATS, st.sampled_from(["Ada", "a b"]), st.sampled_from(Stance)
)
_REMARKS = st.builds(
    Remark,
    st.lists(_MARKS, max_size=3).map(tuple),
    st.frozensets(st.sampled_from(Deed), max_size=2),
    st.tuples(_SEATS, st.sampled_from([*FORM, ""])),
    _SEATS,
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from([None, PAT, JO]), _REMARKS), max_size=30))
def test_no_talk_loses_a_name_or_is_kept_for_long(turns):
    gathering = after(*turns)
    assert all(NAME in gathering.seats[seat].details for seat in (PAT, JO))
    assert len(gathering.seats) <= MOST_SEATS and len(gathering.turns) <= TURNS_KEPT
