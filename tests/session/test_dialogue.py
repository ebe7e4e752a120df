import pytest

from narrator import limits
from narrator.messages import Command, Pause, Utterance
from narrator.session.responding import respond
from narrator.storage.home import voice_prints
from narrator.storage.settings import load_settings
from tests.support.misreading import read_as
from tests.support.tables import (
    BLAME,
    CLARA,
    CONSCIENCE,
    JUDITH,
    LYDIA,
    MASTER,
    ROSAMUND,
    SOCIETY,
    Table,
    amended,
)

CHATTER = ["GM: It is raining.", "GM: It goes on raining.", "GM: Still it rains."]


def test_it_asks_who_speaks_and_then_whom_she_blames():
    table = Table(persona="plain")
    assert table.said("I give in to my Fault.") == "Who yields to her Fault?"
    assert table.said("Miss Ashworth here.") == "Whom does Miss Ashworth blame?"
    assert table.say("Miss Thornton")["state"]["custody"] == {JUDITH: CLARA}


def test_a_speaker_may_name_herself_first():
    assert Table().say("Miss Ashworth here. I give in to my Fault, Miss Thornton made me.")[
        "state"
    ]["custody"] == {JUDITH: CLARA}


def test_a_doubtful_name_is_confirmed():
    doubtful = "Clara: I give in to my Fault, Miss Kingston made me."
    table = Table()
    assert table.said(doubtful) == "Did Miss Ashworth blame Miss Kingsley?"
    assert table.say("No.")["state"]["custody"] == {}
    assert table.say(doubtful, *CHATTER, "Yes.")["outcome"] == "ignored"
    assert table.say(doubtful, *CHATTER[:2], "Yes.")["state"]["custody"] == {ROSAMUND: CLARA}


def test_an_owed_choice_survives_chatter_and_blocks_nothing():
    table = Table()
    table.say(BLAME, "Judith: I take a respite.", *CHATTER)
    assert table.outcome("Lydia: spread") == "ignored"
    assert table.outcome("Lydia: I display my Virtue.") == "applied"
    assert table.outcome("Clara: spread") == "applied"


def test_a_bare_name_corrects_the_last_move_as_one_move():
    table = Table()
    record = table.say(BLAME, "Clara: No, Miss Merriman.")
    assert record["state"]["custody"] == {LYDIA: CLARA} and "Miss Thornton" in record["said"]
    assert table.say("Narrator, undo")["state"]["custody"] == {}


def test_what_only_looks_like_a_correction_changes_nothing():
    table = Table()
    assert table.say(BLAME, "Judith: No, Miss Merriman!")["state"]["custody"] == {JUDITH: CLARA}
    assert table.say("Clara: No, Miss Ashworth.")["state"]["custody"] == {JUDITH: CLARA}
    assert table.say(*CHATTER, "Clara: No, Miss Merriman.")["state"]["custody"] == {JUDITH: CLARA}


def test_undo_drops_a_moves_question_and_reopens_an_answers():
    table = Table()
    table.say(BLAME, "Judith: I take a respite.", "Clara: confide")
    assert "spread" in table.said("Narrator, undo")
    assert "took a respite" in table.said("Narrator, undo")
    assert table.outcome("Clara: spread") == "ignored"
    table.say("Clara: I return her phone.", "Clara: She has been waltzing.")
    assert "Which convention" in table.said("Narrator, undo")
    assert table.say("Narrator, undo")["state"]["custody"] == {}
    assert table.outcome("Narrator, undo") == "refused"


def test_undo_of_half_a_move_spares_the_move_before():
    assert Table().say(BLAME, "Clara: I return her phone.", "Narrator, undo")["state"][
        "custody"
    ] == {JUDITH: CLARA}


def test_pause():
    table = Table()
    assert table.said("Narrator, pause")
    assert table.outcome(BLAME) == "ignored"
    assert table.outcome("Narrator, resume", BLAME) == "applied"


def test_settings_are_spoken_and_remembered():
    table = Table()
    table.say(
        "Narrator, speak plainly",
        "Narrator, slower",
        "Narrator, a bit louder",
        "Narrator, wake word only on",
    )
    saved = load_settings()
    assert (
        (saved.persona, saved.wake_word_only) == ("plain", True)
        and saved.pace < 1
        and saved.volume > 0.7
    )
    assert table.outcome(BLAME) == "ignored"
    assert (
        table.outcome("Clara: Narrator, I give in to my Fault, Miss Thornton made me.") == "applied"
    )


def test_repeat_says_the_same_words():
    table = Table()
    assert table.said(BLAME) == table.said("Narrator, say that again")


def test_natural_answers():
    table = Table(amended(SOCIETY, "conscience: true"))
    assert table.say("Clara: I give in to my Fault.", "Clara: I blame Judith.")["state"][
        "custody"
    ] == {JUDITH: CLARA}
    assert table.say("Lydia: Yes, she deserves it.")["state"]["bags"][CLARA]["black"] == 7


def test_a_connection_or_a_colour_can_be_corrected():
    assert (
        Table(MASTER).say("Bruno: I make an overture to Marta.", "Bruno: No, Father Emil.")[
            "slots"
        ]["connection"]
        == "Father Emil"
    )
    assert Table(CONSCIENCE).say("Give Felix a black token.", "No, white.")["state"]["bags"][
        "Felix"
    ] == {"white": 7, "black": 6}


def test_two_actors_make_two_moves():
    moves = Table(CONSCIENCE).say("GM: Hester and Felix witness an atrocity.")["moves"]
    assert [move["slots"]["who"] for move in moves] == ["Hester", "Felix"]


def test_being_done_with_a_scene_does_not_end_the_game():
    assert (
        Table().say("New scene with everyone.", "Narrator, we're done with this scene.")["state"][
            "phase"
        ]
        == "between"
    )


def test_voice_prints_are_deleted_in_typed_play_too():
    table = Table()
    prints = voice_prints(table.session.journal.name)
    prints.parent.mkdir()
    prints.touch()
    assert "deleted" in table.said("Narrator, forget our voices")
    assert not prints.exists()


@pytest.mark.parametrize(
    ("path", "reply", "present"),
    [
        (SOCIETY, "Miss Thornton.", [JUDITH]),
        (SOCIETY, "Miss Thornton and Miss Merriman.", [JUDITH, LYDIA]),
        (SOCIETY, "Clara: Just me.", [CLARA]),
        (SOCIETY, "Clara: Me.", [CLARA]),
        (CONSCIENCE, "Felix", ["Felix"]),
        (MASTER, "Casper", ["Casper"]),
    ],
)
def test_a_scenes_cast_may_come_as_a_reply(path, reply, present):
    table = Table(path)
    assert table.say("New scene.", reply)["slots"]["present"] == present
    assert [table.session.table.name(who) for who in table.session.table.present] == present


def test_a_yes_that_was_barely_heard_has_the_question_put_again():
    table = Table()

    def hears(words, command):
        with read_as(command):
            return respond(table.session, Utterance(words, CLARA)).to_json()["outcome"]

    assert hears("I take a respite", Command("respite", {"who": CLARA}, doubt=0.5)) == "asked"
    assert hears("Narrator, yes", Command("yes", doubt=0.6, addressed=True)) == "asked"
    assert table.outcome("Clara: Yes.") == "applied"


def test_a_line_of_too_many_requests_is_refused_whole():
    table = Table()
    most = limits.REQUESTS_IN_A_LINE
    record = table.say("Narrator, " + " and ".join(["roll a d6"] * (most + 1)))
    assert record["outcome"] == "refused" and f"{most} requests" in record["said"]
    assert len(table.session.history.steps) == 1
    assert len(table.say("Narrator, " + " and ".join(["roll a d6"] * most))["moves"]) == most


def test_a_move_that_was_agreed_and_left_unfinished_is_asked_about_at_a_pause():
    table = Table()
    assert respond(table.session, Pause()) is None
    assert not table.said("GM: Clara, are you giving in to your Fault?", "Clara: Yes, I am.")
    assert respond(table.session, Pause()).to_json()["outcome"] == "asked"
    assert respond(table.session, Pause()) is None
    assert table.say("Clara: Miss Thornton.")["state"]["custody"] == {JUDITH: CLARA}
