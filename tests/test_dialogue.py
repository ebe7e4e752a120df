import json
import re
from dataclasses import fields

import pytest

from narrator.games.catalogue import GAMES, JOINS, game_named
from narrator.games.world import Event
from narrator.messages import Line, Named
from narrator.narration.persona import blanks_in, load_persona
from narrator.narration.teller import Teller
from narrator.paths import voice_prints
from narrator.session.chronicle import chronicle
from narrator.settings import load_settings
from tests.tables import (
    CLARA,
    CONSCIENCE,
    JUDITH,
    LYDIA,
    MASTER,
    ROSAMUND,
    SOCIETY,
    Table,
    amended,
    table_file,
)
from tests.test_society import BLAME

CHATTER = ["GM: It is raining.", "GM: It goes on raining.", "GM: Still it rains."]


def test_it_asks_who_speaks_and_then_whom_she_blames():
    table = Table(persona="plain")
    assert table.said("I give in to my Fault.") == "Who speaks?"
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
    assert table.outcome("Clara: spread") == "ignored"
    assert table.outcome("Lydia: I display my Virtue.") == "applied"
    assert table.outcome("Clara: Narrator, spread") == "applied"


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
    assert table.said("Narrator, undo").endswith("Which convention?")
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


def test_every_variant_is_used_before_any_repeats_and_later_visits_are_shorter():
    table = Table()
    said = [table.said("Clara: I display my Virtue.") for _ in range(12)]
    assert len(set(said[:6])) == len(set(said[6:])) == 6
    assert all(len(later) < len(first) for first, later in zip(said[:6], said[6:], strict=True))


def test_every_custody_line_names_all_concerned():
    lines = load_persona("period").lines(("table", "society"))
    for key, blanks in {
        "fault_yielded.on_table": {"who", "blamed"},
        "fault_yielded.with_another": {"who", "blamed", "previous"},
        "phone_returned": {"who", "owner"},
        "respite_taken.held": {"who", "holder"},
    }.items():
        assert len(lines[key]) >= 6
        assert all(blanks_in(re.sub(r"\[.*?\]", "", variant)) == blanks for variant in lines[key])


ALL_GAMES = [game_named(name) for name in GAMES] + [
    game_named(name, (added,)) for name, added in JOINS
]


@pytest.mark.parametrize("persona", ["period", "plain"])
@pytest.mark.parametrize("game", ALL_GAMES, ids=lambda game: game.grammars[-1])
def test_no_line_of_the_narrators_reads_as_a_command(game, persona):
    table = Table(game.main.name)
    table.say(
        *["Narrator, add the bag"] * (len(game.rules) > 2),
        "Narrator, add Ada Vane",
        "Narrator, add Bea Holt",
    )
    lines = load_persona(persona).lines(game.grammars)
    for key, variants in lines.items():
        if key.startswith(("panel", "chronicle", "move.", "field.", "epilogue.", "topics")):
            continue  # never spoken alone
        for variant in variants:
            values = {name: Named("Ada Vane") for name in blanks_in(variant)}
            text = Teller(
                {**lines, key: (variant,)}, table.session.understanding.names.called
            ).tell([Line(key, values)])
            assert [
                c
                for c in table.session.understanding.read(text)
                if not c.bare and c.name != "honorific_slip"
            ] == [], text


@pytest.mark.parametrize("game", ALL_GAMES, ids=lambda game: game.grammars[-1])
def test_every_topic_is_explained_and_every_line_is_plain_too(game):
    table = Table(game.main.name)
    table.say(*["Narrator, add the bag"] * (len(game.rules) > 2))
    lists = table.session.understanding.grammar.intents.slot_lists
    plain = load_persona("plain").lines(game.grammars)
    topics = [
        value.value_out for name in lists if name.endswith("_topic") for value in lists[name].values
    ]
    assert len(topics) > 10 and all(f"explain.{topic}" in plain for topic in topics)
    teller = Teller(plain, str)
    assert all(
        teller.find(key) or key.startswith("chronicle_")
        for key in load_persona("period").lines(game.grammars)
    )


@pytest.mark.parametrize("name", GAMES)
def test_a_game_has_the_lines_that_shared_code_asks_for(name):
    rules = GAMES[name]
    kinds = ("title", "lesson", "practice", "topics", "suggest.scene")
    wanted = [f"{kind}.{name}" for kind in kinds]
    for field in rules.fields:
        if field.of != "switch":
            wanted += [f"field.{field.name}"] * (field.kind != "records")
            wanted += [f"interview.{field.name}"] * field.asked
    lines = load_persona("plain").lines(game_named(name).grammars)
    assert [key for key in wanted if key not in lines] == []
    assert rules.practice in rules.moves


@pytest.mark.parametrize("kind", Event.by_kind)
def test_every_event_survives_the_journal(kind):
    event = Event.by_kind[kind](*((n, (n,)) for n, _ in enumerate(fields(Event.by_kind[kind]))))
    assert Event.from_json(json.loads(json.dumps(event.to_json()))) == event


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


@pytest.mark.parametrize("persona", ["period", "plain"])
def test_a_players_own_words_end_in_one_full_stop(persona):
    table = Table(
        table_file("game: society\ncharacters: [{name: Ada Vane, fault: Envy.}, Bea Holt]"),
        persona=persona,
    )
    assert table.said("Narrator, describe Miss Vane").endswith("Fault: Envy.")
    table.say(
        "Ada: I give in to my Fault, Miss Holt made me.",
        "Bea: I take a respite.",
        "Ada: I spread a rumour that she snores",
        "Ada: I display my Virtue.",
    )
    assert " She snores. " in chronicle(table.session.journal.path, table.session.persona)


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
