"""Set-up by overhearing, through the real reader and rules."""

from collections import Counter

import pytest

from narrator.language.gathering.model import model_if_any
from narrator.messages import Utterance
from narrator.session.ears import Ears
from narrator.session.responding import respond
from tests.support.gatherings import OWN, overhear
from tests.support.tables import Table

TALK = (
    "Maureen: Right, I'll be running this one.",
    "Pat: Mine's Augusta Fenwick, she was engaged and he drowned.",
    "Sheila: Her Fault has to be snobbery.",
    "Pat: Very well, snobbery.",
    "Maureen: Sheila, who have you got?",
    "Sheila: I'm Phoebe Larkin, and my Lover is Mr. Selwyn.",
)


def sheets(table):
    return {character.name: character.details for character in table.session.table.players}


@pytest.fixture
def table():
    table = Table("society")
    assert [table.said(line) for line in TALK] == [""] * len(TALK)
    return table


def test_the_sheets_fill_in_silence(table):
    augusta, phoebe = sheets(table)["Augusta Fenwick"], sheets(table)["Phoebe Larkin"]
    assert (augusta["player"], augusta["fault"]) == ("Pat", "snobbery")
    assert "drowned" in augusta["unmarried_because"]
    assert phoebe == {"player": "Sheila", "lover": "Mr. Selwyn"}


def test_an_idea_is_saved_only_once_it_is_agreed_to(table):
    table.say("Pat: Could Phoebe's Fault be greed?", "Sheila: No, certainly not.")
    assert "fault" not in sheets(table)["Phoebe Larkin"]
    table.say("Pat: What about vanity?")
    assert "fault" not in sheets(table)["Phoebe Larkin"]
    table.say("Sheila: Oh, go on, then.")
    assert sheets(table)["Phoebe Larkin"]["fault"] == "vanity"


def test_a_detail_that_a_friend_asserts_stands_until_it_is_objected_to():
    table = Table("society")
    assert [table.said(line) for line in TALK[1:3]] == ["", ""]
    assert "drowned" in sheets(table)["Augusta Fenwick"]["unmarried_because"]
    assert sheets(table)["Augusta Fenwick"]["fault"] == "snobbery"
    table.say("Pat: No, it does not.")
    assert "fault" not in sheets(table)["Augusta Fenwick"]


def test_a_detail_on_the_wrong_sheet_is_moved(table):
    table.say("Pat: Narrator, snobbery is Phoebe's Fault, not Augusta's.")
    assert [sheet.get("fault") for sheet in sheets(table).values()] == [None, "snobbery"]


def test_no_idea_outlasts_an_x_card(table):
    table.say("Pat: Could Phoebe's Fault be cruelty?", "X-card.", "no", "Sheila: Oh, go on, then.")
    assert "fault" not in sheets(table)["Phoebe Larkin"]


@pytest.mark.parametrize(
    "words",
    [
        "Pat: Actually, scratch snobbery, her Fault is pride.",
        "Pat: Narrator, no, Augusta's Fault is pride, not snobbery.",
        "Maureen: Narrator, change Augusta's Fault to pride.",
    ],
)
def test_a_slip_is_mended_in_a_sentence(table, words):
    assert bool(table.said(words)) == ("Narrator" in words)
    assert sheets(table)["Augusta Fenwick"]["fault"] == "pride"


def test_what_was_overheard_can_be_undone(table):
    table.say("Narrator, undo", "Maureen: Who wants tea?")
    assert "lover" not in sheets(table)["Phoebe Larkin"]


def test_a_want_goes_on_the_map(table):
    table.say("Sheila: I want an invitation to the ball from Augusta.")
    [want] = table.session.table.details["wants"]
    assert want == ("Phoebe Larkin", "Augusta Fenwick", "an invitation to the ball")


@pytest.mark.parametrize(
    "words",
    [
        "Narrator, what have you got?",
        "What have you got so far?",
        "Narrator, go through the sheets",
    ],
)
def test_it_reads_back_what_it_has(table, words):
    said = table.said(f"Maureen: {words}")
    assert all(part in said for part in ("played by Pat", "snobbery", "Mr. Selwyn", "Maureen"))


@pytest.mark.parametrize(
    "words",
    ["Narrator, what are we missing?", "What are we missing?", "Narrator, any blanks left?"],
)
def test_it_says_what_is_missing(table, words):
    augusta, _, phoebe = table.said(f"Maureen: {words}").partition("Miss Larkin")
    assert ("Lover" in augusta, "Fault" in augusta) == (True, False)
    assert ("Lover" in phoebe, "Fault" in phoebe) == (False, True)


@pytest.mark.parametrize(
    "words", ["Let's begin.", "Narrator, do get us going.", "New scene, with Augusta and Phoebe."]
)
def test_play_begins_with_a_brief_read_back_and_everybody_is_known(table, words):
    record = table.say(f"Maureen: {words}")
    assert record["state"]["phase"] != "setup"
    assert "snobbery" in record["said"] and len(record["said"].split()) < 70
    table = table.resumed()
    speakers = [table.say(f"{name}: Lovely.")["speaker"] for name in ("Maureen", "Pat")]
    assert speakers == ["GM", "Augusta Fenwick"]


@pytest.mark.parametrize("words", ["Before we start, who wants tea?", "Let's start with Virtues."])
def test_talk_of_starting_is_no_start(table, words):
    assert table.say(f"Maureen: {words}")["state"]["phase"] == "setup"


def test_the_sheets_are_kept_after_an_overheard_start_until_the_first_move():
    table = Table("conscience")
    table.say("Al: I'll run it.", "Bo: I'm Kestrel, and she wants to find her brother.")
    table.say("Al: Right, let's play. It is midnight, and the alarm is ringing.")
    assert table.state["phase"] == "between"
    assert table.said("Bo: Oh, and her dark desire is to be feared.") == ""
    table.say("Bo: I draw from my bag.", "Bo: Actually, her dark desire is to be rich.")
    assert sheets(table)["Kestrel"]["dark_desire"] == "to be feared"
    assert model_if_any.cache_info().currsize == 0


def test_the_network_is_freed_when_play_begins(table):
    assert model_if_any.cache_info().currsize == 1
    table.say("Maureen: Let's begin.")
    assert model_if_any.cache_info().currsize == 0


@pytest.mark.parametrize("player", ["Sun-hee", "Will", "May", "Mary Jane"])
def test_any_name_may_head_a_line(player):
    table = Table("conscience")
    table.say(f"{player}: Who wants tea?", f"{player}: My character is called Kestrel.")
    assert sheets(table) == {"Kestrel": {"player": player}}


def test_a_plain_start_is_not_taken_for_a_request_of_play(table):
    assert table.say("Maureen: That's the lot. Narrator, take it away.")["command"] == "begin"


def test_a_question_to_a_friend_is_left_to_her(table):
    assert table.said("Maureen: Sheila, what have you got?") == ""


@pytest.mark.parametrize(
    ("words", "command"), [("hit pause", "pause"), ("what's in the notebook?", "ask_fact")]
)
def test_other_requests_are_still_understood(table, words, command):
    assert table.say(f"Maureen: Narrator, {words}")["command"] == command


def test_a_sheet_waits_for_its_name():
    table = Table("conscience")
    table.say("Bo: I've no name yet, but my dark desire is to rule the valley.")
    assert "Bo's character has no name" in table.said("Narrator, what are we missing?")
    table.say("Bo: Okay, I'm called Kestrel.")
    assert sheets(table) == {"Kestrel": {"player": "Bo", "dark_desire": "to rule the valley"}}


def test_one_number_leaves_the_rest_for_the_other():
    table = Table("master")
    table.say("Bo: I'm Grub.", "Al: Points?", "Bo: I'll put all three in Weariness.")
    assert sheets(table)["Grub"] == {"player": "Bo", "weariness": 3, "self_loathing": 0}


def test_nothing_is_overheard_from_a_table_that_wants_the_wake_word_only():
    table = Table("society", wake_word_only=True)
    table.say("Maureen: Who wants tea?", *TALK)
    assert not any("fault" in sheet for sheet in sheets(table).values())


def test_typed_set_up_asks_for_no_voice():
    table = Table("society")
    lines = (
        "I'm Ada Vane",
        "Narrator, I am Bea Holt",
        "a ready-made one",
        "Narrator, let us begin",
    )
    said = " ".join([table.greeting, *map(table.said, lines)])
    assert len(sheets(table)) == 3
    assert "voice" not in said and "few words" not in said


class Prints:
    """Stands for the voice prints, which need sound."""

    def __init__(self):
        self.adopted = {}

    def adopt(self, who, label):
        self.adopted[label] = who

    def knows(self, who):
        return who in self.adopted.values()


def test_the_talk_enrols_the_voices_and_their_labels_are_never_shown():
    table, prints = Table("society"), Prints()
    table.session.listen_with(Ears(prints))
    labels = {"Maureen": "Voice 1", "Pat": "Voice 2", "Sheila": "Voice 3"}
    for line in (*TALK, "Maureen: Right, first scene. It is raining in Bath."):
        name, _, words = line.partition(": ")
        reply = respond(table.session, Utterance(words, None, label=labels[name]))
    assert prints.adopted == {"Voice 1": "GM", "Voice 2": "c1", "Voice 3": "c2"}
    assert reply.state["phase"] != "setup" and "here" not in reply.said
    assert "Voice" not in repr(table.session.table)


def test_the_interview_leads_an_empty_table_from_its_first_name():
    table = Table("conscience")
    assert "Who is first" in table.said("Narrator, interview us")
    assert "aspiration" in table.said("I'm Kestrel")
    assert "next" in table.said("To find her brother, but she wants to be feared")
    assert "Moss" in table.said("I'm Moss")


def test_the_interview_waits_while_the_table_talks():
    table = Table("society")
    table.say("Narrator, add Ada Vane", "Narrator, add Bea Holt", "Narrator, the full interview")
    chatter = ("Hang on.", "Is that the door?", "Who wants tea?", "Where's the milk?", "Anyone?")
    assert not any(map(table.said, chatter))
    assert "destined" in table.said("She has no dowry.")
    assert sheets(table)["Ada Vane"] == {"unmarried_because": "She has no dowry"}


@pytest.mark.parametrize("words", ["I want to get home", "I'd like to mend the world", "Home"])
def test_no_plain_answer_is_passed_over(words):
    table = Table("conscience")
    table.say("Narrator, add Kestrel", "Narrator, the full interview")
    said = table.said(words)
    assert "dark desire" in (table.said("yes") if "Shall I" in said else said)
    assert sheets(table)["Kestrel"]["noble_aspiration"].lower() in words.lower()


def test_a_number_may_be_the_usual_or_the_rest():
    table = Table("master")
    table.say("Narrator, add Grub", "Narrator, the full interview", *["skip"] * 3, "the usual")
    table.say("skip", "skip", "one", "the rest")
    assert table.session.table.details == {"master.fear": 4}
    assert sheets(table)["Grub"] == {"self_loathing": 1, "weariness": 2}


@pytest.mark.slow
def test_most_of_what_a_table_agrees_on_is_caught():
    counts = sum(map(overhear, sorted((OWN / "tuning").glob("*.yaml"))), Counter())
    assert counts["fields"] > 90
    assert counts["began"] == counts["tables"]
    assert counts["named"] >= 0.92 * counts["characters"]
    assert counts["invented"] <= 0.05 * counts["characters"]
    assert counts["filled"] >= 0.8 * counts["fields"]
    assert counts["misfilled"] <= 0.08 * counts["fields"]
    assert counts["unbidden"] <= 0.01 * counts["lines"]
