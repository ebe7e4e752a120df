"""The network's model, and play without it."""

import os
from random import Random

import pytest

from narrator.language.learned.model import model_if_any
from narrator.messages import Command, Pressed
from narrator.session.context import declarations_of
from narrator.session.responding import respond
from tests.support.tables import (
    BLAME,
    CLARA,
    CONSCIENCE,
    JUDITH,
    MASTER,
    SOCIETY,
    Table,
    records,
    run,
)


@pytest.mark.slow
def test_without_the_model_typed_play_goes_on_and_says_so_once(tmp_path):
    offline = os.environ | {"XDG_CACHE_HOME": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    lines = [
        "Narrator, add Ada Vane",
        BLAME,
        "Narrator, how do I end the game?",
        "Narrator, status",
    ]
    done = run("play", "--text", "--table", SOCIETY, lines=lines, env=offline)
    assert done.stderr.count("only the manual's wordings") == 1
    last = records("play", "--text", "--table", SOCIETY, lines=lines, env=offline)[-1]
    assert last["state"]["custody"] == {JUDITH: CLARA} and last["state"]["phase"] != "over"


def test_the_adapter_knows_no_command_that_is_not_declared():
    tables = map(Table, (SOCIETY, CONSCIENCE, MASTER))
    declared = {name for table in tables for name in declarations_of(table.session.game)}
    assert set(model_if_any().commands) - declared == {"talk"}


@pytest.mark.parametrize("path", [SOCIETY, CONSCIENCE, MASTER], ids=lambda path: path.stem)
def test_any_command_may_come_with_any_of_its_slots_missing(path, caplog):
    random, table = Random(1), Table(path)
    players, everyone = list(table.session.table.names), [p.name for p in table.session.people]
    values = {
        "actor": players,
        "player": players,
        "person": everyone,
        "newcomer": [*everyone, "Zebedee"],
        "people": [players[:2], ["Zebedee"]],
        "number": [0, 2, -1, 1.5],
        "text": ["a quiet life"],
        "flag": [True],
    }
    declarations = declarations_of(table.session.game)
    spoken = [d for name, d in declarations.items() if name in model_if_any().commands]
    for declared in (d for d in spoken * 3 if d.name not in ("pause", "end_game")):
        slots = {
            slot: random.choice(values.get(kind, kind))
            for slot, kind in declared.slots.items()
            if random.random() < 0.5
        }
        respond(table.session, Pressed(Command(declared.name, slots), random.choice(players)))
        assert not [r for r in caplog.records if r.exc_info], (declared.name, slots)
