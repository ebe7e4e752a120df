import re

import pytest

from narrator.games.catalogue import CONTROL_NAMES, game_named, game_of
from narrator.narration.persona import load_persona
from narrator.paths import DATA
from narrator.session.context import declarations_of
from narrator.storage.table_file import read_table
from narrator.views.chronicle import chronicle
from tests.support.homebrew import CAPER, table_of, with_a_move
from tests.support.tables import MASTER, SOCIETY, Table, amended

HEAT = "tracks: {heat: {max: 6}}"


def act(table, who="Kit", **slots):
    return table.press("act", who=who, **slots)


def heat(table):
    return [tracks["heat"] for tracks in table.state["tracks"].values()]


def test_a_move_changes_tracks_and_an_undo_takes_it_back():
    table = table_of(CAPER)
    before = table.state
    made = table.press("betray", who="Kit", other="Sully")
    assert made["said"] == "Kit betrays Sully. Kit has Edge 4. Sully has Heat 4."
    assert made["state"]["tracks"]["Sully"] == {"heat": 4, "edge": 3}
    assert table.said("/undo") == "Undone: Betray, for Kit."
    assert table.state == before


def test_an_add_stops_at_the_ends_and_the_move_stands():
    table = table_of(CAPER)
    assert table.press("lie_low", who="Kit")["outcome"] == "applied"
    for _ in range(2):
        assert table.press("betray", who="Kit", other="Sully")["outcome"] == "applied"
    assert heat(table) == [0, 6, 0]


def test_a_missing_part_is_asked_for():
    table = table_of(CAPER)
    assert table.press("betray")["said"] == "Betray, for whom?"
    assert table.said("Kit") == "Betray: who is the other character?"
    assert table.say("Odessa")["slots"] == {"who": "Kit", "other": "Odessa"}
    assert table.press("betray", who="Kit", other="Kit")["outcome"] == "refused"


def test_a_move_that_concerns_nobody_does_not_ask_who_made_it():
    game = with_a_move("do: {add: 1, track: doom}, say: Thunder", "tracks: {doom: {of: table}}")
    made = table_of(game).press("act", "GM", who="GM")
    assert (made["said"], made["state"]["table_tracks"]) == ("Thunder. Doom 1.", {"doom": 1})


@pytest.mark.parametrize(
    ("step", "after"),
    [
        ("{add: 2, track: heat, of: everyone}", [3, 4, 2]),
        ("{add: 2, track: heat, of: others}", [1, 4, 2]),
        ("{set: highest.heat * 2 - lowest.heat, track: heat}", [4, 2, 0]),
        ("{set: total.heat + players, track: heat}", [6, 2, 0]),
        ("{set: 7 / 2, track: heat}", [3, 2, 0]),
        ("{set: 7 / 0, track: heat}", [0, 2, 0]),
        ("{set: 'max(heat, 5)', track: heat}", [5, 2, 0]),
        ("{add: 1, track: heat, if: heat = 1 and has_turn}", [2, 2, 0]),
        ("{add: 1, track: heat, if: not Heat ≥ 1}", [1, 2, 0]),
    ],
)
def test_steps_and_sums(step, after):
    cast = "[{name: Kit, heat: 1}, {name: Sully, heat: 2}, Odessa]"
    act(table := table_of(with_a_move(f"do: [{step}]", HEAT), characters=cast))
    assert heat(table) == after


def test_a_condition_refuses_in_the_authors_words_and_changes_nothing():
    move = "needs: {if: heat > 0, else: '{who} has {heat} Heat'}, do: {add: 1, track: heat}"
    table = table_of(with_a_move(move, HEAT))
    assert (act(table)["said"], act(table)["outcome"]) == ("Kit has 0 Heat.", "refused")
    assert len(table.session.history.steps) == 1


def test_a_full_track_is_acted_on_once_and_also_when_it_is_filled_by_hand():
    tracks = """tracks:
      heat: {max: 2, full: {say: "{who} is caught", do: [{set: 0, track: heat}, {add: 1, track: debt}]}}
      debt: {max: 1, full: {do: [{set: 2, track: heat}]}}"""
    table = table_of(with_a_move("do: {add: 5, track: heat}, say: Go", tracks))
    assert act(table)["said"] == "Go. Heat 2. Kit is caught. Heat 0 and Debt 1. Heat 2."
    assert "Sully is caught." in table.said("Narrator, set Sully's heat to two.")
    table.say("/undo")
    assert table.state["tracks"]["Sully"] == {"heat": 0, "debt": 0}


ROLLING = with_a_move(
    "roll: 2d6 + might, say: Go, outcomes: {10+: Strong, 7 to 9: Weak, 6 or less: Miss}",
    "stats: {might: {start: 1, min: -3, max: 3}}",
)


def test_a_roll_lands_in_its_band_and_comes_out_the_same_after_an_undo():
    table, seen = table_of(ROLLING), set()
    for _ in range(25):
        said = act(table)["said"]
        one, two, total, band = re.fullmatch(
            r"Go. (\d) and (\d), plus 1: (\d+). (\w+).", said
        ).groups()
        assert int(one) + int(two) + 1 == int(total)
        assert band == ("Strong" if int(total) > 9 else "Weak" if int(total) > 6 else "Miss")
        seen.add(band)
    table.say("/undo")
    assert act(table)["said"] == said and len(seen) == 3


def test_the_tables_own_dice():
    table = table_of(ROLLING, "own_dice: true")
    assert "2 d 6" in act(table)["said"]
    assert table.said("Kit: I rolled a four and a five.") == "Go. 4 and 5, plus 1: 10. Strong."
    act(table)
    assert table.said("Kit: Six.") == "Go. 6, plus 1: 7. Weak."
    act(table)
    assert table.outcome("Kit: Thirteen.") == "refused"


def test_real_dice_overrule_the_narrators():
    act(table := table_of(ROLLING))
    assert "1 and 1, plus 1: 3. Miss." in table.said("Kit: I rolled two ones.")
    assert len(table.session.history.steps) == 2


@pytest.mark.parametrize(
    ("roll", "faces", "said"),
    [
        ("{dice: 3, keep: highest}", (2, 6, 6), "2, 6 and 6: the best is 6. 6 with 2."),
        ("{dice: heat, keep: highest}", (6, 6), "6 and 6: the worst is 6. 6 with 0."),
        ("{dice: 3, sides: 10, hits: 8}", (8, 10, 7), "8, 10 and 7: 2 hits. 2 with 0."),
        ("d20 - 2", (1,), "1, minus 2: -1. -1 with 0."),
    ],
)
def test_pools(roll, faces, said):
    move = f"roll: {roll}, say: Go, outcomes: {{99-: '{{roll}} with {{sixes}}'}}"
    assert act(table_of(with_a_move(move, HEAT)), rolled=[("", *faces)])["said"] == f"Go. {said}"


def test_a_choice_and_a_number():
    game = """title: Trial
stats: {might: {}, quick wits: {}}
moves:
  act:
    examples: ["I train {stat} for {number} days"]
    choose: {stat: might or quick wits}
    do: {add: number, track: stat}
    say: "{who} works on {stat}"
"""
    table = table_of(game)
    assert act(table)["said"] == "Which stat: might or quick wits?"
    assert table.said("Kit: Quick wits, I think.") == "How many?"
    assert table.said("Kit: Three.") == "Kit works on quick wits. Quick Wits 3."
    usual = table_of(game + "    usually: {stat: Might, number: 2}")
    assert act(usual)["state"]["stats"]["Kit"] == {"might": 2, "quick_wits": 0}


def test_a_deck_repeats_nothing_until_it_is_spent_and_spares_the_table_what_it_avoids():
    table = table_of(with_a_move("do: {draw: omens}", "decks: {omens: [A crow, A spider, Hail]}"))
    for _ in range(2):
        assert {act(table)["said"] for _ in range(3)} == {"A crow.", "A spider.", "Hail."}
    table.say("Narrator, avoid spiders.")
    assert {(last := act(table)["said"]) for _ in range(6)} == {"A crow.", "Hail."}
    assert table.said("Narrator, read the prompt again.") == last


def test_cards_that_draw_for_ever_are_refused():
    game = with_a_move("do: {draw: loop}", "tables: {loop: [{do: [{draw: loop}, {draw: loop}]}]}")
    assert "more than" in act(table_of(game))["said"]


def test_things_and_turns():
    table = table_of(with_a_move("do: {give: crown}, ends_turn: yes", "things: {crown: }"))
    assert "Kit goes first" in table.greeting
    assert act(table)["said"] == "Kit: Act. Sully is next."
    assert table.said("Narrator, whose turn is it?") == "It is Sully's turn."
    assert table.said("Narrator, who has the crown?") == "Kit has the crown."
    assert table.say("Narrator, give the crown to Odessa.")["state"]["things"] == {
        "crown": "Odessa"
    }
    assert table.say("Narrator, nobody has the crown.")["state"]["things"] == {"crown": None}


def test_an_ending_is_spoken_and_written_up_under_the_latest_names():
    endings = f"{HEAT}\nending: [{{if: heat, say: '{{who}} burns'}}, {{say: '{{who}} walks'}}]"
    table = table_of(with_a_move("do: [{end: '{who} lit it'}, {add: 1, track: heat}]", endings))
    said = act(table)["said"]
    assert "Kit lit it." in said and "Kit burns. Sully walks. Odessa walks." in said
    assert table.state["phase"] == "over" and table.say("/undo")["state"]["phase"] == "between"
    act(table, "Sully")
    story = chronicle(table.session.journal.path, load_persona("period"))
    assert story.startswith("# Trial") and "Sully lit it." in story and "Sully burns." in story


@pytest.mark.parametrize("persona", ["plain", "period"])
def test_an_authors_words_stay_words(persona):
    words = "[Aside] 100% of <b>*this*</b> {{who}} [[says]] } and { stays."
    table = table_of(with_a_move(f"say: '{words}'", "sheet: {vice: }"), persona=persona)
    assert act(table)["said"] == words.replace("{{who}}", "Kit")
    assert r"\<b\>\*this\*" in chronicle(table.session.journal.path, load_persona(persona))
    table = table_of(
        with_a_move("say: '{vice}'", "sheet: {vice: }"),
        characters="[{name: Kit, vice: '{who} [x]'}]",
    )
    assert act(table)["said"] == "{who} [x]."


def test_a_move_may_have_the_name_of_one_of_our_commands():
    table = table_of(CAPER.replace("lie_low", "undo").replace("betray:", "help:"))
    made = table.press("help_", who="Kit", other="Sully")
    assert (made["command"], made["outcome"], heat(table)) == ("help", "applied", [0, 4, 0])
    assert "The moves are Undo and Help." in table.said("Narrator, help.")
    assert table.say("Narrator, undo.") and heat(table) == [0, 0, 0]


def test_no_move_can_replace_a_command_of_the_session():
    game = game_named("society")
    assert declarations_of(game).keys() - game.declarations.keys() <= CONTROL_NAMES


def test_the_packs_lines_replace_none_of_a_built_in_games():
    persona = load_persona("plain")
    own = persona.lines(((DATA, "homebrew"),)).keys()
    for game in (game_named("society", ("conscience",)), game_named("master", ("conscience",))):
        assert not own & persona.lines(game.packs).keys()


def test_one_definition_gives_one_game():
    path = amended(SOCIETY, "moves: {swoon: {examples: I swoon}}")
    assert game_of(read_table(path).world) is game_of(read_table(path).world)


@pytest.mark.parametrize("heading", ["", "house_rules:"])
def test_house_rules_stand_beside_a_built_in_game(heading):
    rules = [
        "tracks: {scandal: {max: 3}}",
        "moves: {swoon: {examples: I swoon, do: {add: 1, track: scandal}, say: '{who} swoons'}}",
    ]
    table = Table(
        amended(SOCIETY, heading + "".join(f"\n{'  ' * bool(heading)}{rule}" for rule in rules))
    )
    assert table.press("swoon", who="Clara Ashworth")["said"] == "Miss Ashworth swoons. Scandal 1."
    state = table.say("Clara: I give in to my Fault, Miss Thornton made me.")["state"]
    assert state["custody"] and state["tracks"]["Clara Ashworth"] == {"scandal": 1}
    assert table.resumed().state == state


def test_a_house_rule_changes_one_of_masters_numbers_and_leaves_the_other():
    rule = "moves: {toil: {examples: I toil, do: {add: 1, track: weariness}}}"
    table = table_of("master", rule, "[{name: Grub, self_loathing: 1}, Igor]")
    assert table.press("toil", who="Grub")["state"]["minions"]["Grub"] == {
        "self_loathing": 1,
        "weariness": 3,
        "love": 0,
    }
    assert table.press("toil", who="Igor")["state"]["minions"]["Igor"] == {
        "self_loathing": 2,
        "weariness": 2,
        "love": 0,
    }
    assert Table(amended(MASTER, rule)).outcome("Narrator, status.") == "answered"


def test_a_house_rule_replaces_a_files_own():
    table = table_of(
        CAPER,
        "tracks: {heat: {start: 5, max: 9}}\nmoves: {brag: {examples: I brag, do: {add: 3, track: heat}}}",
    )
    table.press("brag", who="Kit")
    table.press("lie_low", who="Sully")
    assert heat(table) == [8, 3, 5]
