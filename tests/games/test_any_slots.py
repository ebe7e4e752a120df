"""The network may give a command any of its slots, or none."""

from random import Random

import pytest

from narrator.games.catalogue import GAMES, JOINS
from narrator.grammar.meanings import listed
from narrator.messages import GM, Command
from narrator.rules.questions import Missing, Refusal
from tests.support.sampling import seeds
from tests.support.tables import Table, amended

TEXTS = ["that one", "the bell", "I gamble", "who has the most?", "Mrs. Gaunt is the midwife", "x"]
NUMBERS = [-1, 0, 1, 1, 2, 2, 3, 2.5, 99]
WORDS = {
    "field": [*listed("fields"), "story", "notes", "avoided"],
    "kind": ["rumour", "convention", "scene", "push", "name", "command"],
    "value": [*TEXTS, *NUMBERS],
}
NOT_SLOT_BY_SLOT = ("end_game", "remove_character", "take_rumour", "roll", "choose_game")


def value_for(slot, kind, people, topics, random):
    if isinstance(kind, tuple):
        return random.choice(kind)
    if kind == "people":
        return random.sample(people, 2)
    if kind == "text":
        return random.choice(topics if slot == "topic" else WORDS.get(slot, TEXTS))
    return random.choice({"number": NUMBERS, "flag": [True]}.get(kind, [*people, GM]))


@pytest.mark.parametrize("seed", seeds(4))
@pytest.mark.parametrize(("name", "added"), [*((name, None) for name in GAMES), *JOINS])
def test_every_command_is_played_asked_about_or_refused_in_words(name, added, seed):
    path = GAMES[name].example_table
    session = Table(
        amended(path, f"{added}: true") if added else path, persona=("period", "plain")[seed % 2]
    ).session
    game, world, random = session.game, session.world, Random(seed)
    topics = [
        key.partition(".")[2]
        for key in session.persona.lines(game.packs)
        if key.startswith("explain.")
    ]
    commands = [d for d in game.declarations.values() if d.name not in NOT_SLOT_BY_SLOT]
    played = 0
    for _ in range(1500):
        people = [*session.table.names * 3, *(person.name for person in session.people)]
        declared = random.choice(commands)
        slots = {
            slot: value_for(slot, kind, people, topics, random)
            for slot, kind in declared.slots.items()
            if random.random() < 0.75
        }
        command = Command(declared.name, slots, learned=True)
        try:
            turn = game.decide(
                world, command, random.choice([*session.table.names, GM, None]), seed
            )
        except Refusal as refusal:
            lines = [refusal.line]
        except Missing as missing:
            lines = [missing.question.line]
        else:
            lines = [*turn.lines, *(q.line for q in (*turn.offers, *game.owed(turn.world)))]
            played += bool(turn.events)
            if (
                declared.name not in ("add_character", "rename", "spell_name", "join_game")
                and game.referee(turn.world)["phase"] != "over"
            ):
                world = turn.world
        assert "None" not in session.teller().tell(lines), command
    assert played > 100
