import re

import pytest

from narrator.rules.table import Table as TableState
from narrator.storage.table_file import read_table
from tests.support.command import called_records
from tests.support.tables import CLARA, CONSCIENCE, MASTER, SOCIETY, Table


def details(table, name):
    return table.session.table.named(name).details


def test_it_goes_round_the_table():
    table = Table("society")
    assert "Who is first?" in table.greeting
    assert re.search("Ottoline Penhallow.*Who is next", table.said("I'm Ottoline Penhallow."))
    assert "Who is next?" in table.said("She is twenty-six and keeps bees.")
    assert table.outcome("Narrator, let us begin") == "refused"
    table.say("Narrator, I am Wilma Strake", "skip")
    assert table.outcome("Wilma: I display my Virtue.") == "refused"
    assert table.say("That's everyone.")["state"]["phase"] == "between"
    assert details(table, "Ottoline Penhallow")["about"] == "She is twenty-six and keeps bees"
    record = table.say("Wilma: I give in to my Fault, Miss Penhallow made me.")
    assert record["state"]["custody"] == {"Ottoline Penhallow": "Wilma Strake"}


def test_chatter_is_not_taken_for_a_name():
    table = Table("society")
    assert (
        table.say("Hang on, where did I put my tea?", "Good evening.", "What?")["state"][
            "characters"
        ]
        == []
    )


def test_a_name_can_be_spelt_changed_and_nicknamed():
    table = Table("society")
    table.say("Narrator, I am Phoebe Chumley", "It's spelled C-H-O-L-M-O-N-D-E-L-E-Y.")
    table.say(
        "Narrator, add Ada Vane",
        "Narrator, Miss Vane's nickname is Mouse",
        "Narrator, let us begin",
    )
    assert table.state["characters"] == ["Phoebe Cholmondeley", "Ada Vane"]
    table.say(
        "Mouse gives in to her Fault and blames Miss Chumley.",
        "Narrator, rename Miss Vane to Ida Frost",
    )
    assert table.state["custody"] == {"Phoebe Cholmondeley": "Ida Frost"}


def test_names_that_sound_alike_or_are_taken():
    table = Table("society")
    assert "sound alike" not in table.said(
        "Narrator, add Jane Hart", "Narrator, add Sophia Morland"
    )
    assert "sound alike" in table.said("Narrator, add Harriet Norland")
    assert table.outcome("Narrator, add jane hart") == "refused"


def test_the_interview_can_be_skipped_and_stopped():
    table = Table("society")
    table.say("Narrator, add Ada Vane", "Narrator, add Bea Holt")
    assert "Why is Miss Vane unwed?" in table.said("Narrator, the full interview")
    table.say(
        "She is too tall.", "Mr. Ferris", "skip", "Envy", "a ball, a duel, and a wedding", "Enough."
    )
    assert details(table, "Ada Vane") == {
        "unmarried_because": "She is too tall",
        "lover": "Mr. Ferris",
        "fault": "Envy",
        "plot_points": ("a ball", "a duel", "a wedding"),
    }
    table.say("Narrator, interview Miss Holt", *["skip"] * 5, "her bonnet", "a dance")
    assert "Mr. Ferris wants a dance" in table.said("Narrator, what is wanted of Miss Holt?")


def test_master_is_set_up_by_interview():
    table = Table("master")
    table.say(
        "Narrator, add Grub",
        "Narrator, the full interview",
        "Count Orlo",
        "eyes",
        "a crown",
        "five",
        "Mirk",
        "2",
        "3",
        "0",
    )
    table.say("skip", "skip", "Hanna and Old Peter", "Narrator, let us begin")
    assert re.search("Grub .* 8 dice.* town.* 2 dice", table.said("Grub: I commit violence."))
    assert table.outcome("Grub: I make an overture to Old Peter.") == "applied"


def test_the_game_is_chosen_by_voice_with_ready_made_characters():
    table = Table("master")
    table.say(
        "Narrator, let us play Society",
        "Narrator, add the Conscience Bag",
        "Narrator, a ready-made one",
    )
    assert table.state["bags"] == {CLARA: {"white": 6, "black": 6}}
    assert details(table, CLARA)["lover"] == "Mr. Pembury"


def test_a_latecomer_gets_a_turn():
    table = Table()
    table.say("Narrator, I am Ada Vane", "skip", *["GM: New scene with everyone."] * 4)
    assert table.state["turn"] == "Ada Vane"


@pytest.mark.parametrize("path", [SOCIETY, CONSCIENCE, MASTER], ids=lambda path: path.stem)
def test_a_saved_table_reads_back_the_same(path, home):
    table = Table(path)
    table.say("Narrator, add No: 1813 Smith", "Narrator, save the table")
    [saved] = (home / "tables").iterdir()
    assert read_table(saved).world[TableState] == table.session.table


@pytest.mark.parametrize("path", [SOCIETY, CONSCIENCE, MASTER], ids=lambda path: path.stem)
def test_the_lesson_is_short_steps_whose_practice_moves_change_nothing(path):
    table = Table(path)
    player, said, moves = table.state["characters"][0], table.said("Narrator, teach us"), []
    for step in table.session.game.main.lesson:
        assert len(said.split()) < 60
        moves.append(f"{player}: " + re.search(r"say (?!skip)(.*?)\.(?: Or|$)", said)[1])
        record = table.say(moves[-1])
        assert (record["command"], record["outcome"]) == (step, "answered")
        said = record["said"]
    assert "only practice" in said and len(table.session.history.steps) == 1
    assert table.outcome("Narrator, teach us", "Narrator, enough", moves[0]) == "applied"


def test_help_and_suggestions_depend_on_the_moment():
    table = Table()
    assert "respite" not in table.said("Narrator, what can I do?")
    assert "respite" in table.said(
        "Clara: I give in to my Fault, Miss Thornton made me.", "Narrator, what can I do?"
    )
    assert "confide" in table.said("Judith: I take a respite.", "Narrator, what can I do?")
    suggestion = table.said("Clara: Narrator, I'm stuck")
    assert "Miss Thornton" in suggestion or "Sir Giles" in suggestion


def test_a_state_of_mind_is_not_a_name():
    table = Table("conscience")
    assert (
        table.say("Narrator, I'm confused", "narrator i am ready", "Narrator, I am peckish")[
            "state"
        ]["characters"]
        == []
    )


def test_two_names_or_details_in_one_sentence():
    table = Table("master")
    table.say(
        "Narrator, add Grub and Old Nan",
        "Narrator, Fear is 5 and Reason is 2",
        "Narrator, the Master is called Count Orlo",
    )
    assert table.state["characters"] == ["Grub", "Old Nan"]
    assert table.session.table.details == {
        "master.fear": 5,
        "reason": 2,
        "master.name": "Count Orlo",
    }


def test_a_new_name_is_not_pronounced_or_heard_as_the_old_one():
    table = Table("society")
    table.say(
        "Narrator, add Ada Vain",
        "Narrator, it is spelt V-A-N-E",
        "Narrator, Miss Vane sounds like Vayn",
        "Narrator, Miss Vane's nickname is Mouse",
        "Narrator, rename Miss Vane to Ida Frost",
    )
    [person] = table.resumed().session.people
    assert (person.name, person.sounds_like, person.aliases) == ("Ida Frost", "", ("Mouse",))


def test_a_waiting_narrator_answers_only_to_its_name():
    talk = ["I display my Virtue.", "End of scene.", "GM here.", "Ada Vane"]
    played = called_records(
        "play", "--text", "--wait", lines=[*talk, "Narrator, play Master", "I am Grub"]
    )
    assert [record["said"] for record in played[:-2]] == len(talk) * [""]
    assert played[-1]["state"]["characters"] == ["Grub"]


def test_resume_after_choosing_a_game_opens_the_one_before():
    called_records("play", "--text", "--table", SOCIETY, lines=["Clara: I display my Virtue."])
    lines = ["Narrator, play Master", "Narrator, resume", "Narrator, status"]
    assert (
        CLARA in called_records("play", "--text", "--wait", lines=lines)[-1]["state"]["characters"]
    )


def test_a_game_is_found_by_the_name_as_it_was_given():
    start = ("--table", SOCIETY, "--name", "Friday Night!")
    called_records("play", "--text", *start, lines=["New scene with everyone."])
    [record] = called_records(
        "play", "--text", "--resume", "Friday Night!", lines=["Narrator, status"]
    )
    assert record["state"]["scene"] == 1


@pytest.mark.parametrize("game", ["society", "conscience", "master"])
@pytest.mark.parametrize("words", ["I'm the game master", "I'll be running the game"])
def test_the_gm_is_known_without_the_wake_word_while_names_are_asked_for(game, words):
    record = Table(game).say(words)
    assert (record["command"], record["slots"]) == ("identify", {"who": "GM"})
    assert record["state"]["characters"] == []


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("no it's J-O-R-G-I-E", "Jorgie Hall"),
        ("Sorry, that's spelt with a J, J-O-R-G-I-E", "Jorgie Hall"),
        ("j o r g i e", "Jorgie Hall"),
        ("H-A-L-L-E", "Georgie Halle"),
        ("Hull. H, U, double L.", "Georgie Hull"),
        ("It's Jorgie with a J", "Jorgie Hall"),
        ("Narrator, no, I said Hull", "Georgie Hull"),
        ("You've got it wrong, it's Dorothy Ball", "Dorothy Ball"),
        ("She is a V I P", "Georgie Hall"),
        ("No, Sarah", "Georgie Hall"),
        ("no idea really", "Georgie Hall"),
        ("It's Christmas and she is bored", "Georgie Hall"),
    ],
)
def test_a_name_that_has_just_been_read_back_is_mended_in_any_words(words, name):
    assert Table("society").say("I'm Georgie Hall", words)["state"]["characters"] == [name]


def test_a_new_name_is_kept_whole():
    table = Table("society")
    table.say("I'm Wilhelmina Crewe, but everyone calls me Billie", "skip")
    assert "Anna St. John" in table.said("My name's Anna St. John")
    assert table.state["characters"] == ["Wilhelmina Crewe", "Anna St. John"]


@pytest.mark.parametrize("words", ["It's spelt H-U-L-L", "No, it's Georgie Hull"])
def test_an_introduction_goes_on_once_the_name_is_mended(words):
    table = Table("society")
    assert re.search("Georgie Hull.*next", table.said("I'm Georgie Hall", words))
    assert "next" in table.said("She is tall and has no money")
    assert "next" in table.said("Narrator, that's spelt H-I-L-L")
    assert table.say("I'm Ada Vane")["state"]["characters"] == ["Georgie Hill", "Ada Vane"]


def test_it_is_the_latecomer_whose_name_is_mended_whoever_speaks():
    record = Table().say("Narrator, I am Ada Vain", "Clara: No, it's V-A-N-E")
    assert {"Clara Ashworth", "Ada Vane"} <= {*record["state"]["characters"]}


@pytest.mark.parametrize(
    ("words", "command"),
    [("can we play the one with the bag", "choose_game"), ("add the bag", "join_game")],
)
def test_names_are_still_asked_for_once_the_game_is_settled(words, command):
    table = Table("society")
    assert table.say(f"Narrator, {words}")["command"] == command
    table.say("I'll be Sister Agnes", "skip", "I'm Tobias Reed", "skip")
    assert table.say("OK, we're good to go")["command"] == "begin"
    assert table.state["characters"] == ["Sister Agnes", "Tobias Reed"]


def test_a_game_is_chosen_by_its_title_alone():
    assert "Master" in (table := Table("society")).said("Narrator, my life with master please")
    assert table.session.table.game == "master"


def test_a_late_introduction_needs_no_question():
    table = Table("society")
    table.say("I'm Ada Vane", "skip", *["Is there any more cake?"] * 4)
    assert table.say("I'll play Olga Finch")["state"]["characters"] == ["Ada Vane", "Olga Finch"]


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("Doctor Vorn and he needs corpses", "Doctor Vorn"),
        ("Doctor Vorn who never sleeps", "Doctor Vorn"),
        ("He Who Waits", "He Who Waits"),
    ],
)
def test_a_remark_after_a_name_is_no_part_of_it(said, name):
    assert f": {name}." in Table(MASTER).said(f"GM: Narrator, the Master's name is {said}")
