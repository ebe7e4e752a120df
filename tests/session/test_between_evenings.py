"""Absence, characters from other games, practice, the map and the table's own dice."""

import re
from random import Random

import pytest

from narrator.errors import BadInputError
from narrator.rules.table import ChanceUsed
from narrator.views.chronicle import chronicle
from tests.support.sampling import seeds
from tests.support.tables import BLAME, CLARA, CONSCIENCE, JUDITH, LYDIA, MASTER, Table, amended

AWAY = "GM: Narrator, Miss Ashworth is away tonight"


def test_one_who_is_away_is_skipped_and_what_is_hers_waits():
    table = Table()
    table.say(BLAME, "Judith: I take a respite.", "Lydia: I give in to my Fault, Clara made me.")
    assert table.outcome(AWAY) == "applied" and not table.session.game.owed(table.session.world)
    for _ in range(7):
        assert table.state["turn"] != CLARA
        assert (
            table.say("GM: New scene with everyone.") and CLARA not in table.session.table.in_scene
        )
    assert table.outcome("GM: Miss Ashworth displays her Virtue.") == "refused"
    table = table.resumed()
    assert table.greeting.endswith("Is Miss Ashworth back with us?")
    assert "confide" in table.said("Yes.") and table.state["custody"] == {CLARA: LYDIA}
    assert table.outcome("Clara: I spread a rumour that she snores.") == "applied"
    assert CLARA in {table.say("GM: New scene with everyone.")["state"]["turn"] for _ in range(4)}


def test_her_own_move_brings_her_back_and_somebody_must_stay():
    table = Table()
    assert table.outcome(AWAY, "Clara: I display my Virtue.") == "applied"
    assert not table.session.table.absent
    outcomes = [table.outcome(f"Narrator, {name} is away") for name in table.state["characters"]]
    assert outcomes == ["applied"] * 3 + ["refused"]
    table.say("Narrator, everyone is back")
    assert not table.session.table.absent


def test_the_endgame_does_not_wait_for_one_who_is_away_but_her_epilogue_does():
    table = Table(MASTER)
    table.say("Narrator, Casper is away", "Narrator, set Bruno's Love to twelve")
    table.say("Bruno: I resist the Master.", "Nine to one.", "Narrator, Ottilie is away")
    table.say("Bruno: I confront the Master.", "Nine to one.")
    assert "waits for" in table.said("Bruno: Next.") and table.state["phase"] != "over"
    assert "Casper" in table.said("Narrator, Casper is back").partition("again.")[2]


def test_one_who_leaves_stays_in_the_chronicle():
    table = Table()
    table.say(BLAME, "Narrator, remove Miss Ashworth")
    cast, portrait = chronicle(table.session.journal.path, table.session.persona).split("\n\n")[1:3]
    assert CLARA in cast and "Mr. Pembury" in portrait


def test_a_character_is_brought_in_as_she_began():
    assert Table("master").outcome("Narrator, bring in Bruno from our last game") == "refused"
    old = Table(MASTER)
    began = old.state["minions"]["Bruno"]
    old.say("Bruno: I commit violence.", "Nine to one.", "Narrator, Bruno's nickname is Bear")
    assert old.state["minions"]["Bruno"] != began
    table = Table("master")
    assert table.outcome("Narrator, bring in Bruno from our last game") == "applied"
    assert table.state["minions"] == {"Bruno": began} and "silver" in table.said("/describe Bear")
    assert "Ottilie" in table.said("Narrator, bring in Zebedee from our last game")
    assert table.say("Casper.")["state"]["characters"] == ["Bruno", "Casper"]
    other = Table("society")
    other.say("Narrator, bring in Bruno from our last game")
    assert other.session.table.players[0].details == {"nickname": "Bear"}


def test_understudies_take_their_turns_and_make_their_choices():
    table = Table("society")
    table.say("Narrator, let me practise alone", "New scene with everyone.", "End of scene.")
    assert table.state["custody"] == {CLARA: LYDIA} and table.state["scene"] == 2
    assert table.outcome("I take a respite.") == "applied" and not table.session.dialogue.questions
    table.say("Narrator, undo", "Narrator, undo")
    assert table.state["custody"] == {} and table.state["scene"] == 1
    assert Table().outcome("Narrator, let me practise alone") == "refused"


@pytest.mark.parametrize("seed", seeds(3))
@pytest.mark.parametrize("game", ["society", "conscience", "master"])
def test_practice_never_waits_on_an_understudy(game, seed, caplog):
    random, table = Random(seed), Table(game, seed=seed)
    table.press("practise")
    own, *others = table.state["characters"]
    slots = {"who": own, "blamed": others[0], "against": others[1], "present": [own], "count": 2}
    applied = 0
    for _ in range(150):
        move = random.choice([*sorted(table.session.game.moves), *["set_scene", "end_scene"] * 2])
        applied += table.press(move, kind="spread", **slots)["outcome"] == "applied"
        owed = table.session.game.owed(table.session.world)
        assert all(question.slots.get("who") not in others for question in owed)
    assert applied > 20 and not [record for record in caplog.records if record.exc_info]


@pytest.mark.parametrize("game", ["society", "conscience", "master"])
def test_the_lesson_takes_its_own_phrases_at_an_empty_table(game):
    table = Table(game)
    said = table.said("Narrator, teach us")
    for move in table.session.game.main.lesson:
        record = table.say(re.findall(r"(?:: |, )say (.+?\.)(?= Or say skip|$)", said)[-1])
        assert (record["command"], record["outcome"]) == (move, "answered")
        said = record["said"]
    assert "only practice" in said and table.state["characters"] == []


def rolled_by_the_narrator(table):
    events = (event for step in table.session.history.steps for event in step.events)
    return [e for e in events if isinstance(e, ChanceUsed) and not e.purpose.startswith("bag")]


@pytest.mark.parametrize(
    ("lines", "succeeds"),
    [
        (["I follow my gut, I rolled a 2 and a 5."], True),
        (["I defy my gut. I rolled a two and a five."], False),
        (["I rolled two sixes.", "I defy my gut."], True),
        (["I follow my gut.", "No wait, I rolled a 1."], False),
        (["Narrator, we roll our own dice", "I follow my gut.", "Four."], True),
        (["Narrator, we roll our own dice", "I defy my gut.", "I got a 6 and a 3."], False),
    ],
)
def test_the_bag_takes_a_real_roll(lines, succeeds):
    table = Table(CONSCIENCE)
    table.say("Hester: I draw from my bag.", *(f"Hester: {line}" for line in lines))
    assert table.session.history.steps[-1].events[-1].succeeded == succeeds
    assert not rolled_by_the_narrator(table)


@pytest.mark.parametrize(
    ("lines", "totals"),
    [
        (["Bruno: I commit violence, I rolled 7 and the town got 4."], (7, 4)),
        (["Bruno: I commit violence.", "Bruno: I got five.", "GM: The town got six."], (5, 6)),
        (["Bruno: I commit violence.", "GM: I rolled a nine.", "Bruno: Three."], (3, 9)),
        (["Bruno: I commit violence.", "GM: Eight for the town, five for Bruno."], (5, 8)),
        (["Bruno: I commit violence.", "Bruno: I rolled 1, 4, 3, 3, 2.", "GM: Ten."], (9, 10)),
        (
            ["Bruno: I commit violence.", "GM: Roll.", "Bruno: Actually I rolled 15, they got 0."],
            (15, 0),
        ),
        (["/we roll our own dice", "Bruno: I commit violence.", "Roll.", "Six.", "Two."], (6, 2)),
    ],
)
def test_master_takes_totals_however_they_come(lines, totals):
    table = Table(MASTER)
    table.say(*lines)
    assert table.session.history.steps[-1].events[0].totals == totals
    assert not rolled_by_the_narrator(table)


@pytest.mark.parametrize(
    "talk",
    [
        ["Casper: How many slices are left?", "Bruno: I got two."],
        ["Bruno: I have five dice."],
        ["Bruno: I'm twelve.", "Bruno: I have one.", "Bruno: We got them for thirty."],
        ["Casper: Did you say you rolled a six?"],
        ["Bruno: I rolled three barrels down the hill."],
        ["Bruno: I got four hours of sleep."],
    ],
)
def test_other_numbers_are_no_roll(talk):
    table = Table(MASTER)
    table.say("Bruno: I commit violence.", *talk)
    assert table.session.history.steps[-1].move == "violence"


def test_the_bag_works_with_any_die():
    table = Table(amended(CONSCIENCE, "task_die: d20\nsuccess_on: 15"))
    said = [table.said("Hester: I make a plain roll.") for _ in range(30)]
    rolls = [(int(re.search(r"\d+", text)[0]), bool(re.search("(?i)succe", text))) for text in said]
    assert max(rolls)[0] > 15 and all(won == (face >= 15) for face, won in rolls)
    assert table.outcome("Hester: I rolled a 21.") == "refused"
    assert "on 5 or more" in table.said("Narrator, our task die is a d8")
    assert table.outcome("Narrator, success on nine or more") == "refused"
    with pytest.raises(BadInputError, match="'success_on' takes at most 6"):
        Table(amended(CONSCIENCE, "success_on: 7"))


def test_the_map_is_heard_and_a_want_is_removed():
    table = Table()
    whole, hers = table.said("Narrator, read us the map"), table.said("/the map for Miss Ashworth")
    assert all(word in whole for word in ("Pembury", "Lovell", "library", "cottage", "east wing"))
    assert "library" in hers and "Pembury" in hers and "cottage" not in hers
    assert (
        table.outcome("Narrator, Miss Ashworth no longer wants a pony from Miss Thornton")
        == "refused"
    )
    assert table.outcome("Narrator, remove the want about the cottage") == "applied"
    assert table.press("remove_want", of=JUDITH, **{"from": CLARA})["outcome"] == "applied"
    assert not re.search("library|cottage", table.said("Narrator, read us the map"))
    assert table.outcome("Narrator, remove that want") == "asked"
