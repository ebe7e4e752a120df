import re

import pytest

from narrator.games.catalogue import GAMES, JOINS, game_named
from narrator.messages import Line, Named
from narrator.narration.persona import blanks_in, load_persona
from narrator.narration.teller import Teller
from narrator.views.chronicle import chronicle
from tests.support.tables import (
    MASTER,
    Table,
    table_file,
)


@pytest.mark.usefixtures("told_in_full")
def test_every_variant_is_used_before_any_repeats_and_later_visits_are_shorter():
    table = Table()
    said = [table.said("Clara: I display my Virtue.") for _ in range(12)]
    assert len(set(said[:6])) == len(set(said[6:])) == 6
    assert all(len(later) < len(first) for first, later in zip(said[:6], said[6:], strict=True))


def test_every_custody_line_names_all_concerned():
    lines = load_persona("period").lines(game_named("society").packs)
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


@pytest.mark.parametrize("persona", ["period", pytest.param("plain", marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", ALL_GAMES, ids=lambda game: game.rules[-1].name)
def test_no_line_of_the_narrators_reads_as_a_command(game, persona):
    table = Table(game.main.name)
    table.say(
        *["Narrator, add the bag"] * (len(game.rules) > 2),
        "Narrator, add Ada Vane",
        "Narrator, add Bea Holt",
    )
    lines = load_persona(persona).lines(game.packs)
    heard = []
    for key, variants in lines.items():
        if key.startswith(
            ("panel", "chronicle.", "heading", "portrait", "move.", "field.", "epilogue.", "topics")
        ):
            continue  # never spoken alone
        for variant in variants:
            values = {name: Named("Ada Vane") for name in blanks_in(variant)}
            text = Teller({**lines, key: (variant,)}, table.reader.names.called).tell(
                [Line(key, values)]
            )
            commands = table.by_the_manual.read(text)
            heard += [text for command in commands if not command.bare and not command.aside]
    assert heard == []


@pytest.mark.parametrize("game", ALL_GAMES, ids=lambda game: game.rules[-1].name)
def test_every_topic_is_explained_and_every_line_is_plain_too(game):
    table = Table(game.main.name)
    table.say(*["Narrator, add the bag"] * (len(game.rules) > 2))
    lists = table.reader.grammar.intents.slot_lists
    plain = load_persona("plain").lines(game.packs)
    topics = [
        value.value_out for name in lists if name.endswith("_topic") for value in lists[name].values
    ]
    assert len(topics) > 10 and all(f"explain.{topic}" in plain for topic in topics)
    teller = Teller(plain, str)
    assert all(
        teller.find(key) or key.startswith("chronicle_")
        for key in load_persona("period").lines(game.packs)
    )


@pytest.mark.parametrize("name", GAMES)
def test_a_game_has_the_lines_that_shared_code_asks_for(name):
    rules = GAMES[name]
    kinds = ("title", "lesson", "practice", "topics")
    wanted = [f"{kind}.{name}" for kind in kinds]
    for field in rules.fields:
        if field.of != "switch":
            wanted += [f"field.{field.name}"] * (field.kind != "records")
            wanted += [f"interview.{field.name}"] * field.asked
    lines = load_persona("plain").lines(game_named(name).packs)
    assert [key for key in wanted if key not in lines] == []
    assert {*rules.lesson} <= game_named(name).moves
    assert all(f"practice.{name}.{move}" in lines for move in rules.lesson[1:])


@pytest.mark.parametrize("persona", ["period", "plain"])
def test_a_players_own_words_end_in_one_full_stop(persona):
    table = Table(
        table_file("game: society\ncharacters: [{name: Ada Vane, fault: Envy.}, Bea Holt]"),
        persona=persona,
    )
    assert table.said("Narrator, describe Miss Vane").endswith("Fault is envy.")
    table.say(
        "Ada: I give in to my Fault, Miss Holt made me.",
        "Bea: I take a respite.",
        "Ada: I spread a rumour that she snores",
        "Ada: I display my Virtue.",
    )
    story = chronicle(table.session.journal.path, table.session.persona)
    assert re.search(r" she snores[.;] ", story) and "envy.." not in story


FREQUENT = {
    "society": "fault_yielded.on_table virtue_displayed phone_returned ask.blamed ask.gossip",
    "conscience": "draw_begins gut_drawn.white gut_followed ask.follow ask.keep tokens_added",
    "master": "standing_changed.commanded ask.resist pools totals conflict_settled.win love_set",
}


@pytest.mark.parametrize("name", GAMES)
def test_frequent_lines_have_six_variants_in_the_games_own_voice(name):
    lines = load_persona("period").lines(game_named(name).packs)
    shared = ["scene_set", "scene_set.placed", "scene_ended", "note_kept", "undo", "unclear"]
    assert all(len(lines[key]) >= 6 for key in (*FREQUENT[name].split(), *shared))
    for other in GAMES.keys() - {name}:
        theirs = load_persona("period").lines(game_named(other).packs)
        assert all(lines[key] != theirs[key] for key in shared)


@pytest.mark.parametrize(("name", "added"), JOINS)
def test_an_added_game_does_not_take_over_the_voice(name, added):
    alone, joined = (
        load_persona("period").lines(game_named(name, a).packs) for a in ((), (added,))
    )
    assert alone["scene_ended"] == joined["scene_ended"]


@pytest.mark.parametrize("persona", ["period", "plain"])
def test_masters_ordinary_moves_are_told_in_about_five_seconds(persona):
    table, lengths = Table(MASTER, persona=persona), []
    moves = ("I make an overture to Jakob.", "I commit violence.", "I commit villainy.")
    for move in moves * 6:
        for text in (f"Ottilie: {move}", "GM: Ottilie gets the Intimacy die.", "GM: Roll."):
            lengths.append(len(table.said(text).split()))
        table.say(*["Narrator, undo"] * 3)
    assert max(lengths[9:]) <= 14  # a first telling may add a hint
