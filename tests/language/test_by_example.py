"""Moves that are known only from a file's examples."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
import yaml

from narrator.language.by_example.warnings import weak_examples
from narrator.listening.prompts import table_prompt
from narrator.paths import GRAMMARS
from narrator.rules.declaring import move
from tests.support import held_out
from tests.support.overhearing import overhear
from tests.support.phrases import ROOT
from tests.support.tables import BLAME, SOCIETY, Table, amended, table_file

MEASURED = ROOT / "benchmarks" / "games"
MOVES = {
    "scout_ahead": {
        "about": "A character leaves the column to see what lies ahead.",
        "examples": [
            "I scout ahead.",
            "I'll spend some Water and go scouting.",
            "I ride up to that ridge and have a look before we commit.",
            "Wait here, I'll find out what's over the next dune.",
            "I take the fast camel and check the trail in front of us.",
            "I grab my kit and double back to look for another road.",
            "Everyone stay put, I'm going on alone to look.",
        ],
        "do": [{"add": -1, "track": "water"}],
    },
    "share_water": {
        "about": "A character gives some of her water to {other}.",
        "examples": [
            "I share my water with {other}.",
            "Here, {other}, drink, I'm not thirsty.",
            "I pour half my flask into {other}'s cup.",
            "I'll give {other} one of my Water.",
            "I hold the skin to {other}'s lips until she swallows.",
            "Can I let {other} have some of mine?",
        ],
        "do": [{"add": -1, "track": "water"}, {"add": 1, "track": "water", "of": "other"}],
    },
    "pray": {
        "about": "A character asks her god for help.",
        "examples": [
            "I pray.",
            "I kneel in the sand and beg the Lady for rain.",
            "I unroll my mat and say the evening prayer.",
            "Lord of the wells, hear me.",
            "I burn a pinch of incense and ask for a sign.",
        ],
        "do": [{"add": 1, "track": "water"}],
    },
}
TRACKS = {"water": {"start": 5, "min": 0, "max": 20}}
ODD_WORDS = "I put my left boot on the wrong foot and hum."


@pytest.fixture
def table():
    game = {"title": "Salt Road", "about": "Guards cross a desert.", "tracks": TRACKS}
    table_file(yaml.safe_dump(game | {"moves": MOVES}), "salt.yaml")
    return Table(table_file("game: salt.yaml\ncharacters: [Kit, Omar, Sabine Roux]"))


def made(record):
    return record["command"], record["slots"], record["outcome"]


def water(table):
    return [tracks["water"] for tracks in table.state["tracks"].values()]


def test_every_example_makes_its_move_whatever_came_before_it(table):
    examples = [(name, text) for name, written in MOVES.items() for text in written["examples"]]
    Random(1).shuffle(examples)
    for name, text in examples:
        slots = {"who": "Omar"} | ({"other": "Sabine Roux"} if "{other}" in text else {})
        record = table.say("Kit: Is there more tea?", f"Omar: {text.format(other='Sabine')}")
        assert made(record) == (name, slots, "applied"), text


def test_an_example_needs_no_model(table):
    [command] = table.by_the_manual.read("narrator, i pour half my flask into kit's cup")
    assert (command.name, command.slots["other"], command.sure) == ("share_water", "Kit", True)
    assert table.by_the_manual.read("I pour half my flask into the camel's cup.") == []


def test_an_example_with_its_blank_left_in_asks_for_the_name(table):
    assert table.outcome("Omar: I share my water with {other}.") == "asked"
    assert made(table.say("Omar: Kit.")) == (
        "share_water",
        {"who": "Omar", "other": "Kit"},
        "applied",
    )


def test_a_friends_talk_does_not_finish_a_move_that_was_asked_about(table):
    assert table.outcome("Omar: Narrator, share water.") == "asked"
    table.say("Omar: I sink into the sand up to my knees.", "Sabine: Kit and I play cards.")
    assert water(table) == [5, 5, 5]


@pytest.mark.parametrize(
    ("line", "name", "slots"),
    [
        ("Omar: Right, I'm going to go and scout ahead a bit.", "scout_ahead", {"who": "Omar"}),
        (
            "Kit: Fine, I'm sharing my water with Omar, he looks awful.",
            "share_water",
            {"who": "Kit", "other": "Omar"},
        ),
        (
            "GM: Sabine shares her water with Kit.",
            "share_water",
            {"who": "Sabine Roux", "other": "Kit"},
        ),
        ("Kit: I get down on my knees and pray for a well.", "pray", {"who": "Kit"}),
        ("Kit: Narrator, scout ahead.", "scout_ahead", {"who": "Kit"}),
    ],
)
def test_a_move_is_followed_in_other_words(table, line, name, slots):
    assert made(table.say(line)) == (name, slots, "applied")


@pytest.mark.parametrize(
    "line",
    [
        "Omar: I'm not going to scout ahead.",
        "Omar: What happens if I scout ahead?",
        "Omar: I pray?",
        "Omar: Last time I shared my water with Kit and got nothing for it.",
        "Omar: Narrator, what does scout ahead do?",
        "Kit: Can somebody pass the crisps?",
    ],
)
def test_talk_about_a_move_does_not_make_it(table, line):
    assert table.outcome(line) in ("ignored", "answered")
    assert water(table) == [5, 5, 5]


def test_a_move_that_is_urged_is_made_once_by_whoever_takes_it_up(table):
    assert table.outcome("Kit: Omar, do you want to scout ahead?") == "ignored"
    assert made(table.say("Omar: Yeah, okay, I'll do that.")) == (
        "scout_ahead",
        {"who": "Omar"},
        "applied",
    )
    table.say("GM: So Omar scouts ahead, that's one Water.")
    assert water(table) == [5, 4, 5]


def test_a_missed_move_is_made_and_learnt_for_the_rest_of_the_game(table):
    assert table.outcome(f"Kit: {ODD_WORDS}") == "ignored"
    assert made(table.say("Kit: No, that was praying.")) == ("pray", {"who": "Kit"}, "applied")
    later = table.resumed()
    assert made(later.say(f"Omar: {ODD_WORDS}")) == ("pray", {"who": "Omar"}, "applied")
    assert later.say("Sabine: I put my boot on the wrong foot and I hum.")["command"] == "pray"


def test_a_wrong_move_is_replaced_by_the_one_that_was_meant(table):
    table.say("Omar: Right, I'm going to go and scout ahead a bit.")
    assert made(table.say("Omar: No, that was praying.")) == ("pray", {"who": "Omar"}, "applied")
    assert water(table) == [5, 6, 5]


def test_a_correction_asks_for_the_person_that_it_lacks(table):
    table.say("Omar: Right, I'm going to go and scout ahead a bit.")
    assert table.outcome("Omar: Narrator, that was meant to be sharing water.") == "asked"
    table.say("Omar: Kit.")
    assert water(table) == [6, 4, 5]


def test_a_move_that_was_undone_can_still_be_named_rightly(table):
    table.say("Omar: Right, I'm going to go and scout ahead a bit.", "Omar: Narrator, undo.")
    assert made(table.say("Omar: No, that was praying.")) == ("pray", {"who": "Omar"}, "applied")
    assert water(table) == [5, 6, 5]


def test_a_friend_does_not_correct_anothers_move_in_passing(table):
    table.say(f"Kit: {ODD_WORDS}", "Omar: I scout ahead.")
    assert table.outcome("Kit: No, that was praying.") == "ignored"
    assert water(table) == [5, 4, 5]


def test_an_example_keeps_its_move_after_one_correction(table):
    table.say("Omar: I scout ahead.", "Omar: Oh, that isn't right.", "Omar: No, I meant pray.")
    assert water(table) == [5, 6, 5]
    assert table.say("Kit: I scout ahead.")["command"] == "scout_ahead"


def test_a_secret_is_never_learnt_as_an_example():
    table = Table(
        amended(SOCIETY, yaml.safe_dump({"tracks": TRACKS, "moves": {"pray": MOVES["pray"]}}))
    )
    table.say(
        BLAME,
        "Judith: I take a respite.",
        "Judith: I confide to Lydia that I saw the vicar steal a goose.",
    )
    table.say("Judith: Narrator, that was praying.")
    assert "goose" not in table.said("Clara: Narrator, list our phrases.")
    assert b"goose" not in b"".join(
        p.read_bytes() for p in table.session.journal.path.parent.iterdir()
    )


def test_to_say_what_a_move_was_does_not_make_it_again(table):
    table.say("Kit: I pray.", "Omar: Was that you scouting?", "Kit: No, that was praying.")
    assert water(table) == [6, 5, 5]


def test_a_house_rule_is_followed_beside_the_games_own_moves():
    table = Table(
        amended(SOCIETY, yaml.safe_dump({"tracks": TRACKS, "moves": {"pray": MOVES["pray"]}}))
    )
    assert table.say("Clara: I get down on my knees and pray for a husband.")["command"] == "pray"
    record = table.say("Lydia: Oh, I can't help it, that's my Fault, and I blame Miss Thornton.")
    assert (record["command"], record["outcome"]) == ("give_in", "applied")


def test_the_recogniser_is_told_the_files_terms_and_no_whole_sentence(table):
    table.say(f"Kit: {ODD_WORDS}", "Kit: No, that was praying.")
    assert (
        table_prompt(table.reader)
        == "Narrator, pray, scout ahead, share water, Water. Kit, Omar, Sabine Roux."
    )


def declared(name, examples):
    return move(name, examples[0], who="actor", examples=tuple(examples))


SOUND = [declared(name, MOVES[name]["examples"]) for name in ("scout_ahead", "pray")]


def test_good_examples_raise_no_warning():
    assert weak_examples(SOUND) == []


def test_two_moves_with_like_examples_raise_one():
    alike = [
        "I say a prayer.",
        "I kneel and beg the Lady for help.",
        "I say my evening prayers.",
        "Hear me, Lord.",
        "I burn incense and ask my god for a sign.",
    ]
    [found] = weak_examples([*SOUND, declared("worship", alike)])
    assert {found.move, found.rival} == {"pray", "worship"}


@pytest.mark.parametrize(
    "examples",
    [
        ["Okay."],
        [
            "Yes, I really think so.",
            "That sounds good.",
            "Sure, I agree with that.",
            "Yeah, good idea.",
            "Right, that makes sense to me.",
        ],
    ],
)
def test_a_move_that_ordinary_talk_sets_off_raises_one(examples):
    [found] = weak_examples([*SOUND, replace(declared("assent", examples), summary="She assents.")])
    assert (found.move, found.rival) == ("assent", "")


@pytest.mark.slow
def test_most_moves_of_unseen_games_are_followed():
    counts = sum(map(overhear, sorted((MEASURED / "tuning").glob("*.txt"))[::3]), Counter())
    assert counts["moves"] > 120
    assert counts["followed"] >= 0.65 * counts["moves"]
    assert counts["wrong"] <= 0.08 * counts["moves"]
    assert counts["needless"] <= 0.01 * counts["lines"]


def test_no_game_that_is_measured_on_is_trained_on():
    trained, measured = ({p.stem for p in f.rglob("games/*.yaml")} for f in (GRAMMARS, MEASURED))
    assert min(len(trained), len(measured)) >= 40 and trained.isdisjoint(measured)


@pytest.mark.slow
def test_no_turn_that_is_measured_on_is_trained_on():
    measured = {turn for turn in held_out.turns_in(MEASURED) if len(turn.split()) > 14}
    assert len(measured) > 1000 and measured.isdisjoint(held_out.turns_in(GRAMMARS / "invented"))
