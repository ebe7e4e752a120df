"""What a player whispers to her own phone stays with her, whatever it is taken for."""

import random

import pytest

from narrator.messages import GM, Typed, Utterance
from narrator.session.responding import respond
from narrator.views.page.snapshot import snapshot_of
from narrator.views.screen import caption
from tests.support.tables import BLAME, CLARA, CONSCIENCE, JUDITH, LYDIA, Table

RUMOUR = "Sir Giles is bankrupt"


def whisper(table, who, text):
    return respond(table.session, Typed(text, who, on_page=True, seated=True, whispered=True))


def confided(reply):
    return [one.line.values["rumour"] for result in reply.results for one in result.whispers]


def known_to_the_table(table, reply):
    session = table.session
    shown = [reply.said, caption(reply, session), repr(snapshot_of(session, None).questions)]
    asked = ("what did you hear?", "say that again", "recap", "read the notes")
    return " ".join([*shown, *(table.said(f"Narrator, {question}") for question in asked)])


@pytest.fixture
def owing():
    table = Table()
    table.say(BLAME, "Judith: I take a respite.")
    return table


@pytest.mark.parametrize(
    ("aloud", "whispered"),
    [
        ([], f"I confide a rumour that {RUMOUR}."),
        ([], f"{RUMOUR}."),
        ([], f"Tell Miss Thornton that {RUMOUR}."),
        (["Clara: I confide a rumour."], f"{RUMOUR}."),
    ],
)
def test_a_whispered_rumour_is_confided(owing, home, aloud, whispered):
    owing.say(*aloud)
    reply = whisper(owing, CLARA, whispered)
    [rumour] = confided(reply)
    assert RUMOUR in rumour and RUMOUR in reply.aside
    assert "bankrupt" not in known_to_the_table(owing, reply)
    assert not any(b"bankrupt" in path.read_bytes() for path in home.rglob("*.sqlite"))


@pytest.mark.parametrize(
    ("aloud", "whispered"),
    [
        ([], f"I spread the rumour that {RUMOUR}."),
        (["Clara: I spread a rumour."], f"{RUMOUR}."),
        ([], f"Narrator, note that {RUMOUR}."),
        ([], "I display my Virtue."),
        ([], "Um."),
        ([], ""),
    ],
)
def test_a_whisper_makes_no_public_move_and_she_is_told_so(owing, aloud, whispered):
    owing.say(*aloud)
    steps, questions = len(owing.session.history.steps), owing.session.dialogue.questions
    reply = whisper(owing, CLARA, whispered)
    assert reply.aside and not (reply.said or confided(reply) or caption(reply, owing.session))
    assert len(owing.session.history.steps) == steps
    assert owing.session.dialogue.questions == questions


def test_no_whisper_of_any_kind_shows_its_words(home):
    chance, table = random.Random(7), Table()
    frames = (
        *("{}.", "I confide that {}.", "I spread a rumour that {}.", "Note that {}.", "And {}."),
        *("My Fault is that {}.", "Set the scene at {}.", "Is it true that {}?", "No, {}."),
        *("Set a timer for five minutes because {}.", "Explain why {}.", "Add {}.", "Yes, {}."),
        *("I return her phone because {}.", "I confide to Lydia that {}.", "Roll a d6 since {}."),
    )
    meanwhile = (BLAME, "Judith: I take a respite.", "Clara: Confide.", "Clara: Spread.", "Yes.")
    for frame in frames * 2:
        table.say(*chance.sample(meanwhile, 2))
        reply = whisper(table, chance.choice((CLARA, CLARA, JUDITH, GM)), frame.format(RUMOUR))
        table.say("Yes.")
        assert "bankrupt" not in known_to_the_table(table, reply).lower(), frame
    assert not any(b"bankrupt" in path.read_bytes() for path in home.rglob("*.sqlite"))


@pytest.mark.parametrize("words", ["Seven.", "I stake seven."])
def test_a_whispered_stake_is_placed_and_a_refused_one_is_her_own_affair(words):
    table = Table(CONSCIENCE)
    first, second = table.session.table.names[:2]
    table.press("contest", first, who=first, against=second)
    refused = whisper(table, first, words.replace("even", "eventy"))
    assert "12" in refused.aside and not refused.said
    reply = whisper(table, first, words)
    assert reply.last.outcome == "applied" and reply.last.command.slots["count"] == 7
    assert "even" in reply.aside
    public = (reply.said + caption(reply, table.session)).lower()
    assert reply.said and "seven" not in public and "7" not in public


def test_her_question_is_answered_to_her_alone(owing):
    last = owing.said("Narrator, say that again")
    reply = whisper(owing, LYDIA, "Who has Miss Thornton's phone?")
    assert "Thornton" in reply.aside and not (reply.said or caption(reply, owing.session))
    assert owing.said("Narrator, say that again") == last


def test_a_whispered_roll_is_secret_and_each_is_a_new_one():
    table = Table()
    replies = [whisper(table, GM, "Roll ten d20.") for _ in range(2)]
    [first], [second] = (reply.last.whispers for reply in replies)
    assert first.seat == GM and first.line != second.line
    assert not any(reply.said for reply in replies) and len(table.session.history.steps) == 1


def test_a_secret_roll_that_her_own_microphone_heard_goes_to_her_seat():
    table, words = Table(), "Narrator, roll a d20 secretly."
    assert respond(table.session, Utterance(words, GM)).last.outcome == "refused"
    [thrown] = respond(table.session, Utterance(words, GM, seated=True)).last.whispers
    assert thrown.seat == GM


def test_the_x_card_can_be_whispered(owing):
    reply = whisper(owing, LYDIA, "X-card.")
    assert reply.cue == "hush" and reply.said and reply.speaker is None


@pytest.mark.parametrize(
    ("words", "hers"),
    [("Whose turn is it?", True), ("Roll two dice.", False), ("I display my Virtue.", False)],
)
def test_only_the_answer_to_a_question_is_her_own(words, hers):
    reply = respond(Table().session, Typed(words, CLARA, on_page=True, seated=True))
    assert reply.said and reply.asked_by == (CLARA if hers else None)
