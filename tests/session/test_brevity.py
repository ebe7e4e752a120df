"""How much is said. `benchmarks/evening.py` has the seconds."""

import re

import pytest

from narrator.games.catalogue import GAMES, game_named
from narrator.messages import SPEAKER
from narrator.narration.persona import load_persona
from narrator.storage.settings import load_settings
from tests.support.tables import BLAME, Table


def test_a_move_made_twice_gets_only_the_gist_from_then_on():
    table = Table()
    blames = (BLAME, "Lydia: I give in to my Fault, Miss Thornton made me.")
    assert all(len(table.said(line).split()) > 6 for line in blames)
    assert table.resumed().said(BLAME) == "Miss Thornton's phone to Miss Ashworth."


def test_it_is_terse_until_asked_otherwise():
    table = Table()
    table.say("Narrator, stop talking so much")
    said = [table.said(line) for line in ("Lydia: I display my Virtue.", "New scene with Clara.")]
    assert said == ["Narrate, Miss Merriman.", "Scene 1."] and load_settings().terse
    table.say("Narrator, you can talk normally again")
    assert len(table.said("End of scene.").split()) > 4 and not load_settings().terse


def test_say_that_again_slower_does_both():
    table = Table()
    said = table.said(BLAME)
    assert table.said("Narrator, say that again, slower") == said and load_settings().pace < 1


@pytest.mark.parametrize("name", GAMES)
def test_every_brief_line_stands_for_a_full_one(name):
    lines = load_persona("plain").lines(game_named(name).packs)
    briefs = [key.removeprefix("brief_") for key in lines if key.startswith("brief_")]
    assert briefs and all(any(f"{key}.".startswith(f"{b}.") for key in lines) for b in briefs)


@pytest.mark.parametrize("persona", ["period", "plain"])
@pytest.mark.parametrize("name", GAMES)
def test_no_two_moves_ask_who_in_the_same_vague_words(name, persona):
    table, asked = Table(GAMES[name].example_table, persona=persona), []
    for move in sorted(table.session.game.moves):
        for slots in ({}, {"who": SPEAKER}):
            record = table.press(move, **slots)
            asked += [record["said"]] * (record["outcome"] == "asked")
            table.press("cancel")
    vague = (
        r"(?i)for whom|who speaks|who is (there|speaking)|which character|who might|who was that"
    )
    assert len(asked) > 8 and [said for said in asked if re.search(vague, said)] == []
