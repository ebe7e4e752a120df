"""A player's words are kept whole and mean what they meant, or are refused with the reason."""

import pytest

from narrator import limits
from narrator.grammar.phrasing import (
    as_clause,
    as_complement,
    as_possession,
    in_the_name_of,
    mid_sentence,
    third_person,
)
from narrator.rules.notes import Notebook
from narrator.views.chronicle import chronicle
from tests.support.tables import BLAME, CLARA, JUDITH, MASTER, SOCIETY, Table

FULL = ("She keeps bees " * 100)[: limits.DETAIL_CHARACTERS - 1] + "z"


@pytest.mark.parametrize(
    ("source", "command", "slot", "slots"),
    [
        (SOCIETY, "note", "text", {}),
        (SOCIETY, "avoid_topic", "text", {}),
        (SOCIETY, "introduce", "value", {"who": CLARA}),
        (SOCIETY, "set_detail", "value", {"who": CLARA, "field": "fault"}),
        (SOCIETY, "set_scene", "place", {"present": [CLARA]}),
        (SOCIETY, "set_want", "want", {"from": CLARA, "of": JUDITH}),
        (SOCIETY, "return_phone", "convention", {"who": CLARA}),
        (MASTER, "command_minion", "task", {"who": "Bruno"}),
    ],
)
def test_text_past_its_limit_is_refused_with_the_reason(source, command, slot, slots):
    table = Table(source)
    if source == SOCIETY:
        table.say(BLAME)
    before = table.session.world
    refused = table.press(command, **slots, **{slot: FULL + "z"})
    assert refused["outcome"] == "refused" and "1000 characters" in refused["said"]
    assert table.session.world == before
    table.press(command, **slots, **{slot: FULL})
    assert FULL[-12:] in repr(table.session.world)


@pytest.mark.parametrize("kind", ["spread", "confide"])
def test_a_rumour_past_the_limit_is_refused_and_stays_owed(kind):
    table = Table()
    table.say(BLAME, "Judith: I take a respite.")
    refused = table.press("gossip", CLARA, who=CLARA, kind=kind, rumour=FULL + "z")
    assert refused["outcome"] == "refused" and "1000 characters" in refused["said"]
    assert table.press("gossip", CLARA, who=CLARA, kind=kind, rumour=FULL)["outcome"] == "applied"


def test_a_timers_label_is_not_cut():
    table = Table()
    assert "60 characters" in table.press("timer", seconds=60, label="tea " * 20)["said"]
    assert not table.session.timers


def test_a_victims_name_is_not_cut():
    refused = Table(MASTER).press("violence", who="Bruno", against="Hans" * 16)
    assert refused["outcome"] == "refused" and "too long" in refused["said"]


def test_notes_that_differ_by_a_sign_are_kept_apart_and_retold_as_given():
    texts = [
        *(f"the debt is {amount}" for amount in ("£500", "$500", "500", "500%", "-500", "5.00")),
        *(f"the code is {digit * 10}" for digit in "12"),
        "the reply was no, never",
        "not one of the servants is loyal",
        "that man is a spy",
        "Bath is flooded",
        "Mei Mei went to Baden Baden",
        "the tin mine is shut",
        'the letter says "meet me at my gate"',
        "he began to say...",
    ]
    table = Table()
    for text in texts:
        assert text in table.press("note", CLARA, text=text)["said"].replace("Not one", "not one")
    table.press("note", text="The debt is  £500.")
    assert [note.text for note in table.session.world[Notebook].notes] == texts
    story = chronicle(table.session.journal.path, table.session.persona)
    assert [text for text in texts if text not in story] == []


@pytest.mark.parametrize(
    "place", ["a room with a view", "the scene of the crime", "the same inn as last winter"]
)
def test_a_place_is_kept_whole(place):
    table = Table()
    table.press("set_scene", present=[CLARA], place="the orangery")
    table.press("set_scene", present=[CLARA], place=f"{place}, with Mr. Pembury")
    assert table.session.table.place == place
    table.press("set_scene", present=[CLARA], place="the same place")
    assert table.session.table.place == place


def test_a_figure_is_not_split_into_a_list():
    table = Table()
    table.press("set_detail", who=CLARA, field="plot_points", value="£1,000, a ball, a ring")
    assert table.session.table.named(CLARA).details["plot_points"] == ("£1,000", "a ball", "a ring")


@pytest.mark.parametrize(
    ("fit", "given", "told"),
    [
        (third_person, "I own the mine, and it is mine", "she owns the mine, and it is hers"),
        (third_person, "I adore Charles I", "she adores Charles I"),
        (third_person, "I didn't pay", "she didn't pay"),
        (third_person, "I need £5", "she needs £5"),
        (third_person, "I stole 10%", "she stole 10%"),
        (third_person, "I rarely lie", "she rarely lies"),
        (third_person, "I'd seen him and I'd go", "she had seen him and she would go"),
        (third_person, "I cry 'kiss me' in my sleep", "she cries 'kiss me' in her sleep"),
        (third_person, "I sail the Catch Me", "she sails the Catch Me"),
        (as_clause, "no one asked", "no one asked"),
        (as_clause, "that man is watching", "that man is watching"),
        (as_complement, "that she lies", "that she lies"),
        (as_possession, "his temper", "his temper"),
        (as_possession, "the Captain's debts", "the Captain's debts"),
        (as_possession, "too many debts", "her having too many debts"),
        (mid_sentence, "Will lied.", "Will lied"),
        (mid_sentence, "She lied.", "she lied"),
    ],
)
def test_fitting_words_into_a_sentence_keeps_their_meaning(fit, given, told):
    assert fit(given) == told


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ("my brother hates me.", "Ada's brother hates Ada."),
        ("Mr. Crane knows I lie", "Mr. Crane knows Ada lies"),
        ("Tom and I are cousins", "Tom and Ada are cousins"),
        ("the card reads: forget me not", "the card reads: forget me not"),
    ],
)
def test_the_speaker_is_named_in_her_own_words_and_not_in_a_quotation(given, told):
    assert in_the_name_of(given, "Ada") == told
