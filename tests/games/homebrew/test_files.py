import json
import re
import shutil
from random import Random

import pytest
import yaml
from jsonschema import Draft202012Validator

from narrator.errors import BadInputError
from narrator.games.catalogue import SHIPPED, game_in
from narrator.games.homebrew.shape import schema
from narrator.narration.persona import load_persona
from narrator.paths import DATA
from narrator.session.opening import resumed_game
from narrator.storage.saves import list_saves
from narrator.storage.settings import Settings
from narrator.storage.table_file import read_table
from narrator.views.chronicle import chronicle
from tests.support.command import call, called_records
from tests.support.homebrew import CAPER, mistakes_in, table_of, with_a_move
from tests.support.tables import SOCIETY, TESTS, Table, amended, table_file


def stored(text):
    return json.loads(game_in(table_file(text, "game.yaml"))[1].stored)


@pytest.mark.parametrize(
    "text",
    [
        b"\xef\xbb\xbf" + CAPER.replace("\n", "\r\n").encode(),
        CAPER.encode("utf-16"),
        f"---\n{CAPER}---\n",
        CAPER.replace("moves:", "Moves:").replace("lie_low", "Lie Low").replace("heat", "HEAT"),
        CAPER.replace("add: 4", "add: +4").replace("max: 6", "max: '6'").replace("-2", "−2"),
        CAPER.replace("of: other", "of: {other}").replace("{who}", "{ Who }"),
        CAPER.replace('"I lie low."', "“I lie low.”").replace("}'s", "}’s"),
        CAPER.replace("heat: {", "heat: &usual {").replace(
            "start: 3, min: 0, max: 6", "<<: *usual, start: 3"
        ),
        CAPER.replace(
            '["I lie low.", "I hide in the cellar for a week."]',
            "|\n      I lie low.\n      I hide in the cellar for a week.",
        ),
        CAPER.replace(
            "do:\n      - {add: -2, track: heat}", "do:\n      add: -2\n      track: heat"
        ),
    ],
    ids=range(10),
)
def test_a_file_as_people_write_it_is_the_clean_file(text):
    assert stored(text) == stored(CAPER)


@pytest.mark.parametrize(
    ("old", "new", "line", "fix"),
    [
        ("track: heat}", "track: haet}", 11, "Did you mean 'heat'?"),
        ('examples: ["I lie', 'exmaples: ["I lie', 9, "Did you mean 'examples'?"),
        ("tracks:", "trakcs:", 3, "Did you mean 'tracks'?"),
        ("of: other", "of: otter", 18, "Did you mean 'other'?"),
        ("start: 3", "start: 7", 5, "from 0 to 6"),
        ("start: 3", "start: three", 5, "takes a whole number"),
        ("edge: {start: 3, min: 0, max: 6}", "edge: 3", 5, "such as {start: ..."),
        ("{who} lies", "{hwo} lies", 12, "Did you mean 'who'?"),
        ("{who} lies", "{who.__class__} lies", 12, "there is no blank"),
        ("{who} lies", "{who:>99999} lies", 12, "there is no blank"),
        ("{who} lies", "{other} lies", 12, "if its examples hold {other}"),
        ('"{who} lies low."', "{who} lies low.", 12, "Quote any text that starts with {"),
        (
            '["I lie low.", "I hide in the cellar for a week."]',
            "\n      - {other}, hide me",
            10,
            "Quote any text that starts with {",
        ),
        (
            '["I lie low.", "I hide in the cellar for a week."]',
            "\n      - Flashback: I hid",
            10,
            "quote it",
        ),
        ('"I lie low."', '"I lie {low."', 9, "braces do not pair up"),
        ('"I betray {other}."', '"I lie low"', 15, "also an example of 'lie_low'"),
        ("  betray:", "  Lie low:", 13, "given twice"),
        ("  betray:", "betray:", 13, "Indent it under 'moves:'"),
        ("add: -2", "add: __import__('os')", 11, "cannot work out"),
        ("add: -2", "add: 9**9**9", 11, "cannot work out"),
        ("add: -2", "add: heat.real", 11, "there is no number"),
        ("add: -2", "add: roll", 11, "Only a move with a 'roll:'"),
        ("add: -2, track: heat", "add: -2", 11, "'track' is missing"),
        ("add: -2,", "add: -2, set: 1,", 11, "a step has one of"),
        ("tracks:", "tracks:\n  name: {}", 4, "already has a use"),
        ("title: The Caper", "format: 2\ntitle: x", 1, "newer Narrator"),
        ("title: The Caper\n", "", 1, "'title' is missing"),
        ('    say: "{who} lies low."', "    roll: lots", 12, "write a roll as"),
        (
            '    say: "{who} lies low."',
            "    roll: 2d6\n    outcomes:\n      7+: a\n      6-7: b",
            15,
            "overlaps",
        ),
        ("I lie low.", "so " * 101, 9, "limit of 300"),
    ],
)
def test_a_mistake_is_told_once_with_its_line_and_its_fix(old, new, line, fix):
    assert old in CAPER
    [mistake] = mistakes_in(CAPER.replace(old, new, 1))
    assert mistake.startswith(f"line {line}: ") and fix in mistake


def test_every_mistake_is_told_in_order():
    text = CAPER.replace("start: 3", "strat: 3").replace("track: heat", "track: haet")
    assert [m.partition(":")[0] for m in mistakes_in(text)] == ["line 5", "line 11", "line 18"]


def test_files_past_a_limit_are_refused():
    bomb = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
    assert "limit of 50,000 values" in mistakes_in(f"a0: &a0 [x]\n{bomb}{CAPER}")[0]
    moves = "".join(f"  move {n}: {{examples: I do {n}}}\n" for n in range(61))
    assert "limit of 60" in mistakes_in(CAPER + moves)[0]


def test_check_goes_through_every_file_and_plays_nothing():
    good, bad = table_file(CAPER, "good.yaml"), table_file(CAPER.replace("heat}", "x}"), "bad.yaml")
    done = call("check", bad, good, SOCIETY, status=2)
    assert f"{bad}, line 11: there is no track 'x'" in done.stderr
    assert f"{good}, line 7: warning: 'lie_low' has only 2 examples" in done.stderr
    assert f"{SOCIETY}: no mistakes." in done.stdout and not list_saves()
    assert (
        f"{bad}, line 11"
        in call("check", table_file("game: bad.yaml\ncharacters: Kit"), status=2).stderr
    )
    gap = table_file(with_a_move("roll: 2d6, outcomes: {10+: a, 6-: b}"))
    assert "a roll of 7 has no outcome" in call("check", gap).stderr


@pytest.mark.parametrize(
    ("rule", "fix"),
    [
        ("moves: {respite: {examples: I rest}}", "already has a move 'respite'"),
        ("tracks: {fault: {}}", "already has a use for the name 'fault'"),
        ("house_rules: {move: {swoon: {examples: I swoon}}}", "Did you mean 'moves'?"),
    ],
)
def test_a_house_rule_may_not_clash_with_its_game(rule, fix):
    with pytest.raises(BadInputError, match=re.escape(fix)):
        read_table(amended(SOCIETY, rule))


def test_a_file_given_in_the_wrong_place_is_named_for_what_it_is():
    game = table_file(CAPER, "caper.yaml")
    assert "this is a game" in call("play", "--text", "--table", game, status=2).stderr
    assert "table file" in call("play", "--text", SOCIETY, status=2).stderr
    assert (
        "Did you mean 'caper.yaml'?" in call("play", game.with_name("capre.yaml"), status=2).stderr
    )
    assert "Did you mean 'last_fire'?" in call("play", "lastfire", status=2).stderr


def test_a_save_and_a_saved_table_outlive_the_file(home):
    path = table_file(CAPER, "caper.yaml")
    lines = ["/add Kit", "/begin", "Narrator, set Kit's heat to five.", "/save the table"]
    called_records("play", path, "--text", "--name", "night", lines=lines)
    path.write_text("title: [")
    call("play", path, "--text", status=2)
    path.unlink()
    [resumed] = called_records("play", path, "--resume", "--text", lines=["/status"])
    assert resumed["state"]["tracks"] == {"Kit": {"heat": 5, "edge": 3}}
    assert "night: caper" in call("games").stdout and len(list_saves()) == 1
    assert (
        Table(home / "tables" / "night.yaml")
        .press("lie_low", who="Kit")["said"]
        .endswith("Heat 3.")
    )


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_game_is_named_for_its_title_suits_an_editor_and_can_be_written_out(name):
    found, written = game_in(SHIPPED[name])
    as_an_editor_reads_it = json.loads(json.dumps(yaml.safe_load(SHIPPED[name].read_bytes())))
    Draft202012Validator.check_schema(schema())
    Draft202012Validator(schema()).validate(as_an_editor_reads_it)
    assert found == name and "Creative Commons" in as_an_editor_reads_it["credit"]
    assert stored(yaml.safe_dump(json.loads(written.stored))) == json.loads(written.stored)


def test_the_invented_games_load():
    paths = [*(DATA / "grammars" / "evenings" / "games").glob("*.yaml")]
    assert len({game_in(path)[0] for path in paths}) == len(paths) > 20


def mangled(text, random):
    lines = text.splitlines()
    places = [n for n, line in enumerate(lines) if not line.lstrip().startswith('- "')]
    at, words = random.choice(places), re.findall(r"[\w.{}+-]+", text)
    junk = random.choice(
        [*random.sample(words, 9), "[]", "{}", "[{a: b}]", "~", "-1", "''", "{other}"]
    )
    old = random.choice(re.findall(r"[\w+-]+|\{[^{}]*\}|\[[^][]*\]", lines[at]) or [""])
    swapped = lines[at].replace(old, junk, 1)
    lines[at] = random.choice(
        ["", lines[at][2:], f"{lines[at].partition(':')[0]}: {junk}", *[swapped] * 4]
    )
    return "\n".join(lines)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_mangled_file_is_refused_or_else_plays_without_a_fault(name, caplog, rounds=40):
    random, text, played = Random(name), SHIPPED[name].read_text(encoding="utf-8"), 0
    for _ in range(rounds):
        if mistakes_in(variant := mangled(text, random)):
            continue
        table, played = table_of(variant), played + 1
        for move, declared in table.session.game.declarations.items():
            if declared.examples:
                chosen = {
                    s: kind[0] for s, kind in declared.slots.items() if isinstance(kind, tuple)
                }
                table.press(move, who="Kit", other="Sully", number=2, **chosen)
                table.press("explain", topic=move)
        for request in ("status", "help", "lesson", "ready_made", "recap", "end_game"):
            table.press(request)
        assert chronicle(table.session.journal.path, load_persona("period"))
        assert not caplog.records, variant
    assert 0 < played < rounds


def test_a_released_game_file_means_what_its_save_holds(home):
    shutil.copytree(TESTS / "releases" / "format4-game-files", home)
    table = Table(session=resumed_game("crossing", Settings()))
    assert json.loads(game_in(home / "game.yaml")[1].stored) == json.loads(
        table.session.table.definition
    )
    assert table.press("climb", who="Anouk")["state"]["table_tracks"] == {"days": 2}


@pytest.mark.parametrize(
    ("move", "fix"),
    [
        ('say: "{who acts"', "the braces do not pair up"),
        ('say: "{name} pays"', "Write {who} for the one who acts"),
        ("do: [{subtract: 1, track: coin}]", "write 'add: -1'"),
        ("do: [{add: 1d6, track: coin}]", "In a sum, 'roll' is the result"),
        ("needs: coin > 0", "{if: ..., else: ...}"),
    ],
)
def test_a_newcomers_slips_get_their_own_fix(move, fix):
    [mistake] = mistakes_in(with_a_move(move, "tracks: {coin: }"))
    assert fix in mistake
