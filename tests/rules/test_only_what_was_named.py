"""Nothing is removed, replaced or moved on a loose match."""

import pytest

from narrator.games.master.state import Household
from narrator.games.society.state import wants_of
from narrator.messages import SPEAKER, Command, Typed
from narrator.rules.lexicon import phrases_of
from narrator.rules.notes import Notebook
from narrator.rules.questions import Missing
from narrator.rules.topics import avoided
from narrator.session.responding import respond
from tests.support.tables import CLARA, JUDITH, LYDIA, MASTER, Table

CURATE, BRIDGE = "Mr. Crane is the curate", "the bridge is down"
LEASE = ("Captain Hale", JUDITH, "the lease of a cottage")


def noting(*texts):
    table = Table()
    for text in texts:
        table.press("note", text=text)
    return table


def notes(table):
    return [note.text for note in table.session.world[Notebook].notes]


def bans(table):
    return avoided(table.session.world)


@pytest.mark.parametrize(
    ("ban", "other"),
    [
        ("sexual violence", "violence"),
        ("violence", "cartoon violence"),
        ("violence against children", "children"),
        ("violence against children", "violence by children"),
        ("spiders and snakes", "snakes"),
        ("animals", "animation"),
    ],
)
def test_a_ban_is_lifted_or_replaced_only_by_its_own_name(ban, other):
    table = Table()
    table.press("avoid_topic", text=ban)
    assert table.press("allow_topic", text=other)["outcome"] == "refused"
    table.press("avoid_topic", text=other)
    assert bans(table) == [ban, other]
    table.press("allow_topic", text=other.title())
    assert bans(table) == [ban]


def test_undo_restores_a_ban_and_neither_undo_nor_redo_lifts_a_new_one():
    table = Table()
    table.say("Narrator, avoid spiders", "Narrator, allow spiders again")
    assert bans(table) == []
    table = table.resumed()
    assert "spiders" in table.said("Narrator, undo")
    assert bans(table) == ["spiders"]
    table.say("Narrator, redo", "Narrator, avoid spiders")
    for step in ("undo", "redo", "undo"):
        assert table.outcome(f"Narrator, {step}") == "applied"
        assert bans(table) == ["spiders"]
    table.say("Narrator, allow spiders again")
    assert bans(table.resumed()) == []


@pytest.mark.parametrize(
    ("note", "words"),
    [
        (CURATE, "Mrs. Crane"),
        ("Mr. Crane loves Mrs. Pratt", "Mrs. Crane"),
        ("the debt is £500", "$500"),
        ("the debt is 1.5 pounds", "5.1 pounds"),
        (BRIDGE, "the bridge is not down"),
        ("the old mill burned", "the old bridge"),
        ("the well is dry", "the will"),
    ],
)
def test_a_note_that_is_only_like_the_words_is_not_struck(note, words):
    table = noting(note)
    assert table.press("strike_note", text=words)["outcome"] in ("asked", "refused")
    assert notes(table) == [note]


@pytest.mark.parametrize(
    ("words", "struck"),
    [("Mrs. Crane", 0), ("mister crane", 1), ("$500", 2), ("Clara", 4), ("the last note", 4)],
)
def test_the_note_that_is_named_is_struck_at_once(words, struck):
    kept = ["Mrs. Crane is ill", CURATE, "he has $500", "he has £500", "Miss Ashworth owes money"]
    table = noting(*kept)
    table.press("strike_note", text=words)
    assert notes(table) == kept[:struck] + kept[struck + 1 :]


@pytest.mark.parametrize("reply", ["The first one.", "The curate."])
def test_it_asks_which_of_two_notes(reply):
    table = noting(CURATE, "Mr. Crane keeps bees", "the new curate is late")
    assert "bees" in table.said("GM: Narrator, strike the note about Mr. Crane")
    table.say(f"GM: {reply}")
    assert notes(table) == ["Mr. Crane keeps bees", "the new curate is late"]


@pytest.mark.parametrize("new", ["Mrs. Crane is the curate", "the mill is down", "Thursday"])
def test_a_correction_asks_before_it_overwrites_a_note_on_another_subject(new):
    table = noting(CURATE, BRIDGE)
    assert table.press("correct_note", text=new)["outcome"] == "asked"
    assert notes(table) == [CURATE, BRIDGE]
    table = table.resumed()
    table.say("Yes.")
    assert len(notes(table)) == 2 and notes(table)[-1] == new


def test_a_yes_holds_only_for_the_note_that_was_asked_about():
    table = noting(BRIDGE)
    table.say("GM: Narrator, correct the note: Mr. Crane is the sexton")
    table.press("note", LYDIA, text="the ford is flooded")
    table.say("GM: Yes.")
    assert "the ford is flooded" in notes(table)


def test_second_thoughts_mend_a_whole_word_of_the_last_note():
    table = noting("the fair is on Monday", "the fair is for Ann and Anne")
    table.say("Narrator, sorry, make that Jane, not Ann")
    assert notes(table) == ["the fair is on Monday", "the fair is for Jane and Anne"]
    table.press("note", text="the debt is £500")
    table.say("Narrator, sorry, make that 600")
    assert notes(table)[-1] == "the debt is £600"
    table.press("note", text="he comes on Monday and leaves on Friday")
    assert table.outcome("Narrator, sorry, make that Tuesday") == "asked"


def loving():
    table = Table(MASTER)
    table.say("GM: Narrator, set Bruno's Love for Marta to 3")
    return table


def connections(table, who="Bruno"):
    return table.session.table.named(who).details["connections"]


def love(table):
    return table.state["minions"]["Bruno"]["love"]


@pytest.mark.parametrize(
    ("command", "slots"),
    [
        ("rename", {"who": "Marta", "name": "Martha"}),
        ("spell_name", {"letters": "MARTHA"}),
        ("spell_name", {"who": "Marta", "letters": "MARTHA"}),
        ("set_detail", {"who": "Bruno", "field": "connections", "value": "Father Emil and Martha"}),
        ("set_detail", {"who": "Bruno", "field": "connections", "value": ["Martha"]}),
    ],
)
def test_a_renamed_connection_keeps_her_love_and_her_overture(command, slots):
    table = loving()
    table.say("Bruno: I make an overture to Marta.")
    assert table.press(command, **slots)["outcome"] == "applied"
    assert "Martha" in connections(table) and love(table) == 3
    table = table.resumed()
    table.say("GM: Roll the conflict.")
    assert love(table) == 4 and [*table.session.world[Household].love.values()] == [4]


@pytest.mark.parametrize(
    ("value", "left"), [("Hanna and Father Emil", 3), ("Hanna", 0), (["Father Emil"], 0)]
)
def test_a_new_list_asks_before_it_moves_or_loses_love(value, left):
    table = loving()
    asked = table.press("set_detail", who="Bruno", field="connections", value=value)
    assert asked["outcome"] == "asked" and "Marta" in asked["said"]
    assert connections(table) == ("Marta", "Father Emil") and love(table) == 3
    table.say("Yes.", "Yes.")
    assert "Marta" not in connections(table) and love(table) == left


def test_an_unknown_voice_does_not_lose_everybodys_connection():
    table = Table(MASTER)
    table.press("gain_connection", who="Casper", connection="Marta")
    assert table.press("lose_connection", who=SPEAKER, connection="Marta")["outcome"] == "asked"
    table.say("Casper")
    assert "Marta" in connections(table) and "Marta" not in connections(table, "Casper")


def test_a_seat_does_not_rename_a_connection_on_anothers_sheet():
    table = Table(MASTER)
    table.press("gain_connection", who="Casper", connection="Marta")
    for name, outcome in (("Marta", "refused"), ("Father Emil", "applied")):
        typed = Typed(f"Narrator, rename {name} to Hanna", "Bruno", on_page=True, seated=True)
        assert respond(table.session, typed).to_json()["outcome"] == outcome


def test_love_for_an_unclear_name_does_not_go_to_the_first_connection():
    session = Table(MASTER).session
    slots, options = {"who": "Bruno", "field": "love", "value": 2}, ("Jakob", "Leopold")
    command = Command("set_detail", slots, options={"connection": options})
    with pytest.raises(Missing):
        session.game.decide(session.world, command, None, 1)


def test_one_plot_point_does_not_wipe_three():
    table = Table()
    asked = table.press("set_detail", who=CLARA, field="plot_points", value="a ball")
    assert asked["outcome"] == "asked" and "an anonymous review" in asked["said"]


@pytest.mark.parametrize(
    "fault", ["she thinks her virtue is perfect", "she lies if her lover is by"]
)
def test_a_detail_that_speaks_of_another_does_not_replace_it(fault):
    table = Table()
    before = table.session.table.named(CLARA).details
    table.press("set_detail", who=CLARA, field="fault", value=fault)
    assert table.session.table.named(CLARA).details == {**before, "fault": fault}


def test_a_second_want_stands_beside_the_first():
    table = Table()
    table.say(*["GM: Narrator, Captain Hale wants a dance from Miss Thornton"] * 2)
    hales = [want for want in wants_of(table.session.table) if want[0] == "Captain Hale"]
    assert hales == [LEASE, ("Captain Hale", JUDITH, "a dance")]
    said = table.said("Judith: Narrator, what is wanted of me?")
    assert "cottage" in said and "dance" in said


def test_a_lovers_wants_follow_his_new_name_and_nobody_elses():
    table = Table()
    table.press("set_want", of=JUDITH, want="a book", **{"from": "Mr. Pembury"})
    book = ("Mr. Pembury", JUDITH, "a book")
    for lover in ("Captain Hale", "Mr. Vane", "Mr. Pembury"):
        table.press("set_detail", who=CLARA, field="lover", value=lover)
        assert {LEASE, book} <= {*table.session.table.details["wants"]}
    table.press("set_detail", who=LYDIA, field="lover", value="Captain Hall")
    assert {("Captain Hall", *LEASE[1:]), book} <= {*wants_of(table.session.table)}


def test_in_play_a_name_goes_to_the_one_whom_it_is_like_or_is_asked_about():
    table = Table(MASTER)
    for command, slots in (("rename", {"name": "Lisa"}), ("spell_name", {"letters": "ZYX"})):
        assert table.press(command, **slots)["outcome"] == "asked"
    table.press("spell_name", letters="OTTILY")
    assert table.state["characters"] == ["Bruno", "Ottily", "Casper"]


def test_the_phrase_that_is_forgotten_is_the_one_that_was_named():
    table = Table()
    for phrase in ("curtain call", "curtain fall"):
        table.press("teach_phrase", phrase=phrase, meaning="end of scene")
    table.press("forget_phrase", phrase="curtain call")
    for slots in ({"phrase": "curtain call"}, {}):
        assert table.press("forget_phrase", **slots)["outcome"] == "asked"
    assert phrases_of(table.session.world) == (("curtain fall", "end of scene"),)
