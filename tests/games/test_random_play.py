"""Seeded random play of every game and join."""

import re
from collections import Counter
from random import Random

import pytest

from narrator.messages import UNCLEAR
from narrator.rules.table import Table as TableState
from narrator.views.chronicle import chronicle
from narrator.views.screen import cards
from narrator.views.spoken import likely_replies
from tests.support.sampling import seeds
from tests.support.tables import CONSCIENCE, MASTER, SOCIETY, Table, amended

ANYWHERE = """
New scene, with {a} and {b}.|New scene.|End of scene.|{a}|yes|no|No, {b}|Lovely weather.|Narrator, skip {a}'s turn
Narrator, status|Narrator, recap|Narrator, help|Narrator, whose turn is it?|Narrator, who is here?|Narrator, redo
Narrator, describe {a}|Narrator, what are my odds?|Narrator, suggest a scene|Narrator, roll two dice|Narrator, I'm stuck
Narrator, what should I push on?|Narrator, suggest a name|another one|X-card|Narrator, note that Mrs. Gaunt owes {a} money
Narrator, read our notes|Narrator, strike that note|{b} enters the scene.|{b} leaves the scene.|Narrator, avoid money
Narrator, interview us|skip|never mind|Narrator, {a} is leaving|Narrator, add {a}|Narrator, rename {a} to Nova Quill
"""
SOCIETY_LINES = """
I give in to my Fault, {b} made me.|{a} gives in to her Fault and blames {b}.|I give in to my Fault.|I display my Virtue.
I return {b}'s phone, because she is waltzing.|I return her phone.|{a} takes a respite.|spread|confide|I take a respite.
I spread a rumour that she snores.|{a} has reached her next plot point.|Narrator, give {a}'s phone to {b}
Narrator, who has my phone?|Narrator, what do I hold?|Narrator, may I narrate {b}?|Narrator, what is wanted of {a}?
Narrator, suggest a rumour|Narrator, suggest a convention|Narrator, all phones on the table
"""
BAG_LINES = """
I draw from my bag.|{a} draws from the bag.|follow|defy|I follow my gut, {b} made me.|keep|I discard the tokens.
Add a white token to {a}'s bag.|Give {a} three black tokens.|I counsel {b}.|I meditate.|black|{a} witnesses an atrocity.
I challenge {b} to a blind contest.|{a} challenges the GM to a blind contest.|3|12|I stake 1.|I make a plain roll.
Narrator, cancel the contest|Take two white tokens out of {a}'s bag.|Narrator, what did I draw?
"""
MASTER_LINES = """
I commit violence.|{a} commits villainy.|{a} commits violence against {b}.|I make an overture to Marta.|I resist the Master.
{a} makes an overture to Quentin.|The Master commands {a} to steal the bell.|Narrator, what was {a} told to do?|obey|resist|I aid {b}.|{a} gets the Sincerity die.|roll|roll|roll
Roll the conflict.|The Master gets the Intimacy die.|I use my More than Human.|{a}'s Less than Human kicks in.|2 to 1
I confront the Master.|Narrator, {a}'s Love is 9|Narrator, {a}'s Weariness is 4|Narrator, Marta is dead|wander away
Narrator, what were the dice?|Narrator, how far is {a} from the Endgame?|Narrator, what is {a}'s Love?|{a} resists the Master.
"""
BLANK_OR_DOUBLED = r" [.,]|[.?!]\.|  |\bNone\b"
GAMES = {
    "society": (SOCIETY, "", SOCIETY_LINES),
    "conscience": (CONSCIENCE, "", BAG_LINES),
    "master": (MASTER, "", MASTER_LINES),
    "society with the bag": (SOCIETY, "conscience: true\n", SOCIETY_LINES + BAG_LINES),
    "master with the bag": (
        MASTER,
        "conscience: true\n",
        MASTER_LINES + BAG_LINES + "This conflict counts as white",
    ),
}


def lines_of(text):
    return text.replace("\n", "|").strip("|").replace("||", "|").split("|")


def check_custody(state):
    for owner, holder in state.get("custody", {}).items():
        assert owner != holder
        assert {owner, holder} <= set(state["characters"])


def finish(table):
    """Plays to the game's own ending, where it has one."""
    for _ in range(400):
        state = table.state
        if state["phase"] == "over":
            return
        first = state["characters"][0]
        if "plot_points" in state:
            table.say(*(f"{name} has reached her next plot point" for name in state["characters"]))
        elif state.get("story") == "servitude":
            table.say(f"Narrator, {first}'s Love is 30", f"Narrator, {first}'s Weariness is 0")
            table.say(f"{first} resists the Master", "roll")
        elif state.get("story") == "endgame":
            for name in state["characters"]:
                table.say(f"Narrator, {name}'s Love is 30", f"Narrator, {name}'s Weariness is 0")
                table.say(*(f"Narrator, skip {other}'s turn" for other in state["characters"]))
                table.say(f"{name} confronts the Master", "roll")
        elif state.get("story") == "epilogues":
            table.say(
                *(f"Narrator, epilogue, {end}" for end in ("a place", "a new master", "killed")),
                "Next epilogue.",
            )
        else:
            table.say("Narrator, end the game")
    pytest.fail(f"no way to the end from {table.state}")


@pytest.mark.parametrize("seed", seeds(6))
@pytest.mark.parametrize("game", GAMES)
def test_random_play(game, seed, caplog):
    path, extra, own_lines = GAMES[game]
    table = Table(amended(path, extra), seed, persona=("period", "plain")[seed % 2])
    session, random = table.session, Random(seed)
    names = [character.name for character in session.world[TableState].players]
    templates = lines_of(ANYWHERE) + 3 * lines_of(own_lines)
    table.say(*["New scene with everyone."] * (not seed))  # a short run may set none by chance
    applied, lines = 0, 400 if seed else 120  # the first seed is among the quick tests
    for _ in range(lines):
        a, b = random.sample(names, 2)
        if a not in table.state["characters"] and random.random() < 0.5:
            table.say(f"Narrator, add {a}")
        speaker = random.choice([f"{a}: ", f"{a}: ", f"{a}: ", "GM: ", ""])
        while table.state["phase"] == "over":
            table.say("Narrator, undo")
        before, depth = session.history.steps[-1].world, len(session.history.steps)
        state = table.state
        record = table.say(speaker + random.choice(templates).format(a=a, b=b))
        check_custody(record["state"])
        assert not re.search(BLANK_OR_DOUBLED, record["said"])
        cards(session)
        likely_replies(session) if random.random() < 0.05 else None
        heard_back = table.by_the_manual.read(record["said"])
        assert not [c for c in heard_back if c.name in session.game.moves and not c.bare], record[
            "said"
        ]
        if record["outcome"] != "applied":
            erased = "x_card" in [move["command"] for move in record["moves"]]
            assert len(session.history.steps) == depth and (record["state"] == state or not erased)
            assert session.history.steps[-1].world == before or erased
            continue
        applied += 1
        assert UNCLEAR not in [move["command"] for move in record["moves"]]
        if len(session.history.steps) == depth + 1 and random.random() < 0.2:
            after = session.world
            assert table.outcome("Narrator, undo") == "applied"
            assert session.history.steps[-1].world == before
            assert table.outcome("Narrator, redo") == "applied"
            assert session.world == after
    assert applied > 0.075 * lines
    finish(table)
    assert not caplog.records
    assert table.resumed().session.world == session.world
    story = chronicle(session.journal.path, session.persona)
    assert re.search("## (Scene|Chapter)", story)
    assert not re.search(BLANK_OR_DOUBLED, story)
    prose = " ".join(part for part in story.splitlines() if not part.startswith("#"))
    sentences = re.split(r"(?<!Mr|Dr)(?<!Mrs)\. +", prose)
    assert [text for text, count in Counter(sentences).items() if count > 1] == []
