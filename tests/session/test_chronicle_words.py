"""The players' own words: what is kept, what never is, and what can be taken back."""

import os
from pathlib import Path
from random import Random

import pytest

from narrator.messages import Typed, Utterance
from narrator.session.responding import respond
from narrator.views.chronicle import chronicle
from tests.support.sampling import seeds
from tests.support.tables import BLAME, CLARA, CONSCIENCE, JUDITH, MASTER, SOCIETY, Table, amended

SPOONS = "Clara: Um, so I give in to my Fault and, like, pocket the spoons, Miss Thornton made me."
OWED = (BLAME, "Judith: I take a respite.")
RUMOUR = (*OWED, "Clara: I spread a rumour that she keeps a ferret.")


def story(table):
    return chronicle(table.session.journal.path, table.session.persona)


def on_disk(word):
    files = (path for path in Path(os.environ["NARRATOR_HOME"]).rglob("*") if path.is_file())
    return any(word.encode() in path.read_bytes() for path in files)


def test_a_move_is_told_in_its_own_words_and_no_other_talk_is_kept():
    table = Table()
    table.say("Lydia: My sister has bought a terrible sofa.", SPOONS, "Lydia: Is it velvet?")
    assert '"I pocket the spoons."' in story(table) and not on_disk("sofa") + on_disk("velvet")
    assert "I pocket the spoons" in table.said("Narrator, recap")
    assert "I pocket the spoons" in table.resumed().greeting


def test_spoken_turns_are_kept_and_struck_as_typed_ones_are():
    table = Table()
    respond(table.session, Utterance(SPOONS.removeprefix("Clara: "), CLARA))
    assert "I pocket the spoons." in story(table)
    respond(table.session, Utterance("Narrator, strike that.", None))
    assert table.state["custody"] == {JUDITH: CLARA} and not on_disk("spoons")


def test_a_deed_is_kept_when_another_calls_it_a_move_and_not_otherwise():
    table = Table()
    table.say("Clara: I lean over and read her letter to the room.", "GM: Is that your Fault?")
    table.say("Clara: Yeah, okay, it is.", "Lydia: Who made you?", "Clara: Judith.")
    table.say("Lydia: I see the dentist on Tuesday.", "Lydia: I display my Virtue.")
    table.say("Judith: I lost my bus pass again.", "GM: Miss Thornton displays her Virtue.")
    assert "I lean over and read her letter" in story(table)
    assert table.session.history.made["display_virtue"] == 2
    assert not on_disk("dentist") and not on_disk("bus pass")


def test_words_wait_with_a_move_that_is_asked_about_and_follow_its_correction():
    table = Table()
    assert table.outcome("Clara: I give in to my Fault and upset the punch bowl.") == "asked"
    table.say("Clara: Miss Thornton.", "Clara: No, Miss Merriman.")
    assert table.state["custody"] == {"Lydia Merriman": CLARA}
    assert story(table).count("I upset the punch bowl") == 1
    table.say("Narrator, undo")
    assert not on_disk("punch")


@pytest.mark.parametrize("taking_back", ["Narrator, undo", "X-card", "Narrator, strike that"])
@pytest.mark.parametrize(
    ("path", "lines", "word"),
    [
        (SOCIETY, [SPOONS], "spoons"),
        (SOCIETY, RUMOUR, "ferret"),
        (SOCIETY, [BLAME, "Clara: I return her phone, because a lady does not yodel."], "yodel"),
        (MASTER, ["GM: The Master commands Bruno to fetch the trombone."], "trombone"),
    ],
    ids=["narration", "rumour", "convention", "order"],
)
def test_words_that_are_taken_back_leave_no_trace(path, lines, word, taking_back):
    table = Table(path)
    table.say(*lines)
    state = table.state
    assert on_disk(word) and word in story(table)
    assert word not in table.said(taking_back) and not on_disk(word)
    assert (table.state == state) or taking_back.endswith("undo")
    assert word not in table.said("Narrator, recap") + table.said(
        "Narrator, put that in the chronicle"
    )
    table = table.resumed()
    table.say("Narrator, redo")
    assert table.state == state and word not in story(table) and '""' not in story(table)


def test_a_redo_has_the_rumour_but_not_after_an_x_card():
    table = Table()
    table.say(*RUMOUR, "Narrator, undo", "Narrator, redo")
    assert "ferret" in story(table)
    table.say("Narrator, undo", "X-card", "Narrator, redo")
    assert not on_disk("ferret")


def test_the_x_card_reaches_a_deed_behind_its_roll_and_no_further():
    table = Table(MASTER)
    table.say("Casper: I commit villainy and poison the well.", "GM: Roll.")
    table.say("Bruno: I commit violence and strangle the goose.", "GM: Roll.", "X-card", "X-card")
    assert on_disk("poison") and not on_disk("goose")


def test_strike_that_is_an_undo_only_when_there_are_no_words():
    table = Table()
    assert table.say(SPOONS, "Clara: Strike that.")["state"]["custody"] == {JUDITH: CLARA}
    assert table.outcome("Clara: Strike that.") == "ignored" and not on_disk("spoons")
    assert table.outcome("Narrator, strike that") == "applied" and table.state["custody"] == {}
    table.say(BLAME, "Narrator, strike that from the chronicle")
    assert table.state["custody"] == {JUDITH: CLARA} and "Prologue" not in story(table)


def test_earlier_words_are_struck_by_naming_them():
    table = Table()
    table.say(SPOONS, "Lydia: I display my Virtue by nursing the curate.")
    assert table.outcome("Narrator, cut the part about the trifle") == "refused"
    table.say("Narrator, cut the part about the spoons")
    assert on_disk("curate") and not on_disk("spoons")


@pytest.mark.parametrize(
    "lines",
    [
        [*OWED, "Clara: I confide to her that the vicar will elope."],
        [*OWED, "Clara: I confide a rumour to her.", "Clara: The vicar will elope on Sunday."],
        [*OWED, "Clara: I display my Virtue, and whisper only to her that the vicar will elope."],
        ["Clara: Off the record, I display my Virtue by helping the vicar elope."],
        ["Narrator, pause", "Clara: The vicar will elope on Sunday.", "Narrator, resume"],
    ],
)
def test_no_secret_gets_in_even_when_it_is_asked_for(lines):
    table = Table()
    table.say(*lines)
    assert "elope" not in table.said("Lydia: Narrator, put that in the chronicle")
    assert not on_disk("elope")


def test_a_stake_is_not_kept_as_words():
    table = Table(CONSCIENCE)
    table.say("Hester: I challenge Felix to a blind contest.")
    table.say("Hester: I stake seven, and I clutch my grandmother's locket.")
    assert not on_disk("locket")


def test_what_was_just_said_is_put_in_and_an_undo_takes_it_out():
    table = Table()
    table.say("GM: The chandelier, um, comes down on the trifle.", "Lydia: Ha!")
    assert table.outcome("Lydia: Narrator, put that in the chronicle") == "applied"
    assert table.outcome("Lydia: Narrator, put that in the chronicle") == "answered"
    assert story(table).count("comes down on the trifle") == 1 and ", um" not in story(table)
    table.say("Narrator, undo")
    assert not on_disk("trifle")
    table.say("Lydia: I fling my glove at his boots. Narrator, put that in the chronicle.")
    table.say("GM: Narrator, put in the chronicle that the bridge fell at midnight")
    assert '"I fling my glove at his boots."' in story(table) and "bridge fell" in story(table)


@pytest.mark.parametrize(
    ("correction", "told"),
    [
        ("it was the forks, not the spoons", "I pocket the forks."),
        ("change spoons to oysters", "I pocket the oysters."),
        ("not the spoons but the sugar tongs", "I pocket the sugar tongs."),
        ("I pocket the vicar's wig", "I pocket the vicar's wig."),
    ],
)
def test_a_correction_replaces_the_old_words(correction, told):
    table = Table()
    table.say(SPOONS, "Lydia: I display my Virtue by nursing the curate.")
    assert table.outcome(f"Narrator, correct the chronicle: {correction}") == "applied"
    assert told in story(table) and "curate" in story(table) and not on_disk("spoons")
    table.say("Narrator, undo")
    assert "I pocket the spoons." in story(table) and "curate" in story(table)


def test_a_corrected_rumour_is_the_one_that_is_read_back():
    table = Table()
    table.say(*RUMOUR, "End of scene.", "Narrator, correct the chronicle: an owl, not a ferret")
    for sitting in (table, table.resumed()):
        assert "keeps an owl" in sitting.said("Narrator, what rumours are there?")


def test_the_pages_buttons_and_its_typed_lines_do_the_same():
    table = Table()
    respond(table.session, Typed(SPOONS, on_page=True))
    table.press("correct_chronicle", passage="forks, not spoons")
    respond(table.session, Typed("GM: The chandelier comes down on the trifle.", on_page=True))
    table.press("chronicle_words")
    assert "pocket the forks" in story(table) and "chandelier" in story(table)
    table.press("strike_words")
    assert on_disk("forks") and not on_disk("chandelier")


def test_keep_words_false_keeps_none_and_the_greeting_says_which():
    assert "words" in Table().greeting
    by_voice = Table()
    by_voice.say("Narrator, stop keeping our words")
    quiet = [Table(amended(SOCIETY, "keep_words: false")), Table(keep_words=False)]
    assert all("words" not in table.greeting for table in quiet)
    for table in (*quiet, by_voice):
        assert table.outcome(SPOONS) == "applied"
        assert table.outcome("Narrator, put that in the chronicle") == "refused"
        assert "none of the words" in table.said("Narrator, what do you keep?")
    assert not on_disk("spoons")


def at_the_epilogues():
    table = Table(MASTER)
    table.say("Narrator, set Bruno's Love to twelve", "Bruno: I resist the Master.", "Nine to one.")
    table.say("Narrator, skip Ottilie", "Narrator, skip Casper")
    table.say("Bruno: I confront the Master.", "Nine to one.")
    assert table.state["story"] == "epilogues"
    return table


def test_an_epilogue_is_kept_for_its_teller_alone():
    table, told = at_the_epilogues(), {}
    for name, thing in (("Ottilie", "lighthouse"), ("Casper", "orchard"), ("Bruno", "bakery")):
        if not table.session.scribe.takes_down(name):
            table.say(f"{name}: My epilogue is a new source of Fear.")
        table.say(f"{name}: I, um, walk to the {thing}.", "GM: Who ate my flapjack, by the way.")
        table = table.resumed()
        table.say(f"{name}: I sleep there all winter.", f"{name}: Next.")
        told[name] = f'"I walk to the {thing}. I sleep there all winter."'
    endings = story(table).split("\n\n")
    assert table.state["phase"] == "over" and not on_disk("flapjack")
    assert all(
        any(p.startswith(name) and text in p for p in endings) for name, text in told.items()
    )


@pytest.mark.parametrize("seed", seeds(4))
def test_the_save_holds_just_the_words_that_the_chronicle_tells(seed):
    random, table, words = Random(seed), Table(), []
    table.say(BLAME)  # a save appears with its first move
    for number in range(40):
        word = f"zq{chr(97 + number // 26)}{chr(97 + number % 26)}x"
        words.append(word)
        line = random.choice(
            [
                *[f"Clara: I display my Virtue by mending the {word} gate."] * 3,
                f"GM: Narrator, put in the chronicle that the {word} bell rang",
                f"GM: Narrator, correct the chronicle: change {random.choice(words)} to {word}",
                *("Narrator, undo", "Narrator, redo", "Narrator, strike that", "X-card", "resume"),
            ]
        )
        if line == "resume":
            table = table.resumed()
        else:
            table.say(line)
            text = story(table)
            assert [w for w in words if on_disk(w)] == [w for w in words if w in text]
