import json
import subprocess
import sys

import pytest

from narrator.games.catalogue import GAMES, JOINS, game_named
from narrator.session.context import declarations_of
from tests.support.tables import TESTS, Table, amended

# As if its folder were in narrator/games/.
WITH_CROQUET = f"""
import narrator.games
narrator.games.__path__.append({str(TESTS / "games" / "croquet" / "packs")!r})
from narrator.cli import main
main()
"""


def test_a_game_is_added_without_editing_a_shared_file():
    lines = ["Narrator, play Croquet", "Narrator, a ready-made one", "Narrator, let us begin"]
    lines += [
        "Alice: With a flourish, I run the next hoop.",
        "Alice runs a hoop.",
        "Narrator, undo",
    ]
    command = [sys.executable, "-c", WITH_CROQUET, "play", "--text", "--json"]
    done = subprocess.run(
        command, input="\n".join(lines), capture_output=True, text=True, check=True
    )
    *_, second, undone = map(json.loads, done.stdout.splitlines())
    assert second["said"] == "Alice has run 2 hoops."
    assert undone["state"]["hoops"] == {"Alice": 1} and "Alice ran a hoop" in undone["said"]


@pytest.mark.parametrize(("name", "added"), [*((name, None) for name in GAMES), *JOINS])
def test_each_declared_example_gives_its_command(name, added):
    path = GAMES[name].example_table
    table = Table(amended(path, f"{added}: true") if added else path)
    people = table.session.people
    names = {
        "player": people[0].name,
        "extra": next((p.name for p in people if p.role == "extra"), ""),
    }
    wrong = []
    for declared in declarations_of(game_named(name, (added,) if added else ())).values():
        text = "Narrator, " * declared.needs_wake_word + declared.example.format(**names)
        if declared.example and [c.name for c in table.reader.read(text)] != [declared.name]:
            wrong.append(text)
    assert wrong == []


@pytest.mark.parametrize("name", GAMES)
def test_each_topic_follows_something_real_and_can_be_explained(name):
    session = Table(name).session
    lines = session.persona.lines(session.game.packs)
    known = {*session.game.declarations, *lines, *(key.split(".")[0] for key in lines)}
    for rules in session.game.rules:
        assert {*rules.topics, *(f"explain.{topic}" for topic in rules.topics.values())} <= known
