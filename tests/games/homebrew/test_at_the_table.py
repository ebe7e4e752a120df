"""Games from files, in words."""

import re

import pytest

from narrator.games.catalogue import SHIPPED, game_in
from narrator.games.homebrew.advice import advice
from narrator.games.homebrew.definition import definition_of
from narrator.messages import Command
from narrator.narration.persona import load_persona
from narrator.paths import DATA
from narrator.session.own_terms import by_own_terms
from narrator.views.chronicle import chronicle
from tests.support.command import call, called_records
from tests.support.homebrew import CAPER, table_of
from tests.support.tables import Table, table_file

CAST = "[{name: Kit, heat: 4}, Sully, Odessa]"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how much heat has Kit got?", "Kit has Heat 4."),
        ("what's my edge?", "Sully has Edge 3."),
        ("who has the most heat?", "Kit, with 4."),
        ("where's Kit sitting for heat these days?", "Kit has Heat 4."),
        ("can you tell me how much edge I have left", "Sully has Edge 3."),
        ("what does lie low do?", "A character drops out of sight. Heat goes down by 2."),
        ("remind me what happens when I lie low", "Heat goes down by 2."),
        ("what does Lylo do?", "A character drops out of sight."),
        ("explain betray", "The other's Heat goes up by 4."),
        ("how do I get rid of heat?", "It goes down with Lie Low."),
        ("what are the moves?", "The moves are Lie Low and Betray."),
    ],
)
def test_questions(question, answer):
    asked = table_of(CAPER, characters=CAST).say(f"Sully: Narrator, {question}")
    assert asked["outcome"] == "answered" and answer.lower() in asked["said"].lower()


@pytest.mark.parametrize(
    ("request_", "heat"),
    [
        ("set Kit's heat to two", 2),
        ("give Kit five heat", 6),
        ("Kit loses a heat", 3),
        ("clear Kit's heat", 0),
        ("everyone takes one heat", 5),
        ("reset everyone's heat", 0),
        ("could you bump Kit's heat up by one please", 5),
        ("Kit should be on 1 heat, not 4", 1),
        ("set Kit's heat to nine", 4),
        ("don't give Kit two heat", 4),
        ("note that Kit has two heat lamps", 4),
        ("Kit has lost two heat", 2),
        ("Kit has lost all her heat", 0),
        ("put one more heat on Kit", 5),
        ("put two ticks on Kit's heat", 6),
        ("tick Kit's heat twice", 6),
        ("halve Kit's heat", 2),
        ("put Kit's heat back to full", 6),
        ("Kit's heat is nearly full", 4),
        ("has Kit lost two heat", 4),
        ("if Kit loses two heat she is safe", 4),
    ],
)
def test_setting_a_track(request_, heat):
    state = table_of(CAPER, characters=CAST).say(f"Narrator, {request_}.")["state"]
    assert state["tracks"]["Kit"] == {"heat": heat, "edge": 3}


def test_a_change_is_made_for_each_who_is_named():
    tracks = table_of(CAPER).say("Kit: Narrator, give Sully and Odessa one heat.")["state"][
        "tracks"
    ]
    assert [tracks[name]["heat"] for name in ("Kit", "Sully", "Odessa")] == [0, 1, 1]


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Narrator, Sully has lost two edge", "set_detail"),
        ("Narrator, fill my heat track", "set_detail"),
        ("Narrator, I hide in the barn and lose two heat", None),
        ("Narrator, I lie low for two heat off", None),
    ],
)
def test_a_guess_at_a_move_gives_way_to_words_that_only_change_a_track(heard, meant):
    session = table_of(CAPER).session
    guess = Command("lie_low", span=(0, len(heard)), addressed=True, learned=True)
    own = by_own_terms(session.game, session.names, guess, heard)
    assert (own and own.name) == meant


VOYAGE = """\
title: Voyage
stats: {grit: {min: -1, max: 3}, wits: {start: 2, max: 3}}
sheet: {debt: }
tracks:
  coin: {start: 2}
  wounds: {max: 3, full: "{who} is out of the fight."}
  storm clock: {of: table, max: 4, full: {do: [{end: The storm breaks.}]}}
things: {lantern: }
decks: {omens: [A gull., A sail., A bell.]}
moves:
  sail:
    examples: [I take the tiller.]
    roll: 2d6 + grit
    outcomes: {10+: Clean., 7-9: Late., 6-: {do: [{add: 1, track: wounds}]}}
  dare:
    examples: ["I dare it with {stat}.", I dare it.]
    choose: {stat: [grit, wits]}
    roll: {dice: stat, keep: highest}
    outcomes: {6: Good., 1-5: Bad.}
  take the lantern: {examples: [I take the lantern.], do: [{give: lantern}]}
  look out: {examples: [I look out to sea.], do: [{draw: omens}]}
"""


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("who's got the lantern?", "Kit has the lantern."),
        ("who took the lantern?", "Kit has the lantern."),
        ("how close is the storm?", "Storm Clock: 0."),
        ("how are the clocks looking?", "Storm Clock 0."),
        ("how many cards are left?", "Omens: 2 left."),
        ("how many omens are there still?", "Omens: 2 left."),
        ("what happens if my wounds reach three?", "When it fills: a character is out of the"),
        ("what happens when the storm clock fills up?", "When it fills: The game ends."),
        ("how do I get more coin?", "It starts at 2."),
        ("how does the game end?", "when Storm Clock fills."),
        ("how do we win?", "when Storm Clock fills."),
        ("how does sail work?", "On 7 to 9: Late. On 6 or less: Wounds goes up by 1."),
        ("actually I should have three coin", "Kit has Coin 3."),
        ("I give the lantern to Sully", "Sully has the lantern."),
        ("what are my odds?", "my odds for Sail"),
        (
            "what are my odds for sail?",
            "10 or more: 28 per cent. 7 to 9: 44 per cent. 6 or less: 28",
        ),
        ("what are Sully's chances if he sails?", "10 or more: 17 per cent."),
        ("what are my chances if I dare?", "my odds for Dare with grit"),
        ("what are my odds for dare with wits?", "6: 31 per cent. 1 to 5: 69 per cent."),
        ("what are the odds that I look out?", "Nothing is rolled for Look Out."),
    ],
)
def test_questions_about_things_decks_endings_and_odds(question, answer):
    table = table_of(VOYAGE, characters="[{name: Kit, grit: 1}, Sully]")
    table.say("Kit: I take the lantern.", "Kit: I look out to sea.")
    assert answer in table.said(f"Kit: Narrator, {question}")


def test_the_odds_of_a_roll_that_is_waited_for():
    table = table_of(VOYAGE, "own_dice: true", "[{name: Kit, grit: 1}, Sully]")
    assert "10 or more: 28" in table.said("Kit: I take the tiller.", "Kit: Narrator, my odds?")
    assert "Clean." in table.said("Kit: Nine.")
    assert "6: 31 per cent" in table.said("Kit: I dare it.", "Kit: Narrator, my odds with wits?")


def test_a_house_rule_leaves_a_game_its_own_odds():
    rule = "moves: {pray: {examples: [I pray.], roll: 1d6, outcomes: {6: Heard., 1-5: Unheard.}}}"
    table = table_of("master", rule)
    assert "6: 17 per cent" in table.said("Kit: Narrator, what are my odds?")
    table.press("violence", "Kit", who="Kit")
    assert "Kit wins" in table.said("Kit: Narrator, what are my odds?")


def test_somebody_who_has_left_holds_nothing():
    table = table_of(VOYAGE)
    table.say("Kit: I take the lantern.")
    table.press("remove_character", who="Kit")
    assert table.said("Narrator, who has the lantern?") == "Nobody has the lantern."


def test_a_long_detail_is_overheard_in_set_up():
    table = table_of(VOYAGE, "format: 1", "[]")
    table.say("Jo: I'm playing Vesper.", "Jo: My debt is forty pounds to the vicar")
    assert table.session.table.named("Vesper").details["debt"] == "forty pounds to the vicar"
    table.say("Jo: My debt is a horse, and my grit is minus one")
    vesper = table.session.table.named("Vesper").details
    assert (vesper["debt"], vesper["grit"]) == ("a horse", -1)


@pytest.mark.parametrize(
    "words", ["I'm playing Vesper, she's a master thief", "I'm Vesper, a thief"]
)
def test_a_name_ends_where_its_description_begins(words):
    for table in (Table("society"), table_of(VOYAGE, "format: 1", "[]")):
        assert table.say(f"Jo: {words}")["state"]["characters"] == ["Vesper"]


def test_an_introduction_that_only_the_wording_finds_is_asked_about():
    table = Table("society", persona="plain")
    assert table.said("Jo: I'll be Crake, he's a burglar.") == "Did you mean to add Crake?"
    assert table.say("Jo: Yes.")["state"]["characters"] == ["Crake"]


def test_a_guess_does_not_put_a_files_game_away():
    table = table_of(VOYAGE, "format: 1", "[]")
    assert table.outcome("Narrator, be the gothic narrator.") != "applied"
    assert table.session.table.game == "voyage"
    table.say("Narrator, no.", "Narrator, let us play Master.")
    assert table.session.table.game == "master"


def test_the_lesson_gives_an_example_once():
    game = "title: Plain\nmoves: {wave: {examples: [I wave my hat.]}}"
    assert (
        table_of(game).said("Narrator, teach us.").endswith(". Wave. To try it, say I wave my hat.")
    )


def test_hear_knows_a_files_moves_and_questions():
    table_file(CAPER, "caper.yaml")
    path = table_file("game: caper.yaml\ncharacters: Kit, Sully")
    lines = ["Kit: I betray Sully.", "Narrator, how much heat has Kit got?"]
    lines += ["Narrator, could you bump Kit's heat up by two?"]
    move, question, change = called_records("hear", "--table", path, "--text", lines=lines)
    assert (move["command"], move["slots"]) == ("betray", {"who": "Kit", "other": "Sully"})
    assert (question["command"], question["slots"]["field"]) == ("ask_fact", "heat")
    assert (change["command"], change["sure"]) == ("set_detail", True)
    assert change["slots"] == {"field": "heat", "who": "Kit", "value": 2, "direction": "up"}


def test_the_lesson_changes_nothing():
    table = table_of(CAPER, characters=CAST)
    assert table.said("Narrator, teach us.").endswith("To try it, say I lie low.")
    assert table.said("Kit: I lie low.").endswith("To try it, say I betray Odessa.")
    assert "only practice" in table.said("Kit: I betray Odessa.")
    assert len(table.session.history.steps) == 1


def test_a_game_is_chosen_and_its_sheets_are_filled_by_voice():
    table = Table("society", persona="plain")
    assert "We will play Dungeon Delve." in table.said("Narrator, let's play Dungeon Delve.")
    assert "What is Wren's calling" in table.said("Narrator, interview us.", "I'm Wren.")
    table.say("A thief.", "Minus one.", "Two.", "Zero.", "1")
    table.say("Narrator, add the Conscience Bag.", "Narrator, let us begin.")
    assert table.state["stats"]["Wren"] == {
        "strength": -1,
        "dexterity": 2,
        "wisdom": 0,
        "charisma": 1,
    }
    assert "thief" in table.said("Narrator, what is Wren's calling?")
    assert table.say("Wren: I draw from my bag.")["command"] == "draw"
    assert table.resumed().state == table.state


def test_plain_details_are_overheard_in_set_up_and_talk_does_not_change_the_game():
    table = table_of("midnight_score", "format: 1", "[]")
    table.say("Priya: I'll be Vesper.", "Priya: Shall we play Master after this?")
    table.say("Priya: Vesper's vice is cards.", "Priya: My prowess is three.")
    table.say("Tom: Is Vesper's insight two?")
    assert table.session.table.game == "midnight_score"
    assert table.state["stats"]["Vesper"] == {"insight": 1, "prowess": 3, "resolve": 1}
    assert table.session.table.named("Vesper").details["vice"] == "cards"


def test_a_roll_is_explained_in_words():
    said = table_of("midnight_score").said("Narrator, how does the action roll work?")
    assert "It rolls as many dice as the stat plus Bonus." in said


@pytest.mark.parametrize("name", SHIPPED)
def test_one_person_can_practise(name):
    table = table_of(name, "format: 1", "[]")
    assert table.press("practise")["outcome"] == "applied"
    me = table.state["characters"][0]
    table.press("set_scene", me, present=[me])
    table.press("end_scene", me)
    assert table.state["scene"] == 2 or table.state["phase"] == "over"


def story_of(table):
    return chronicle(table.session.journal.path, load_persona("period"))


def test_dungeon_delve_is_played_through():
    table = table_of("dungeon_delve", "own_dice: true", "[{name: Wren, dexterity: 2}, Brannoch]")
    assert "proof first" in table.said("Wren: I parley with him.", "Wren: Eight.")
    table.say("Brannoch: I give Wren a leg up.", "Brannoch: I rolled a five and a six.")
    table.say("Wren: I'm going to defy danger.", "Wren: Dexterity.")
    assert "7, plus 3: 10. You come through" in table.said("Wren: Seven.")
    assert "A miss." in table.said("Brannoch: I hack and slash.", "Brannoch: Four.")
    assert table.outcome("Brannoch: I face death.") == "refused"
    assert "must face death" in table.said("GM: Brannoch takes twenty damage.")
    table.say("Brannoch: I face death.", "Brannoch: Ten.", "Wren: We make camp.")
    assert table.state["tracks"]["Brannoch"] == {"health": 9, "experience": 1, "edge": 0}
    assert table.state["table_tracks"] == {"rations": 3}
    table.press("end_game")
    assert "Wren walked out with a tale to tell." in story_of(table)


def test_the_midnight_score_is_played_through():
    table = table_of("midnight_score", "own_dice: true", "[{name: Vesper, stress: 6}, Crake]")
    table.say("Crake: I assist Vesper.", "Vesper: I push myself.")
    assert "3 d 6" in table.said("Vesper: I make an action roll with insight.")
    assert "better than you hoped" in table.said("Vesper: I rolled two sixes and a one.")
    table.say("Crake: I make an action roll with prowess.", "Crake: Two.")
    resisted = table.say("Vesper: I resist with resolve.", "Vesper: Three.")
    assert resisted["command"] == "resist" and "Vesper breaks" in resisted["said"]
    assert table.state["tracks"]["Vesper"] == {"stress": 0, "trauma": 1, "bonus": 0}
    table.say("Crake: I call for a flashback.", "Narrator, tick the alarm.")
    assert table.state["table_tracks"] == {"job": 3, "alarm": 2}
    for _ in range(5):
        said = table.said("Crake: I make an action roll with prowess.", "Crake: Five.")
    assert "The prize is yours" in said and "Crake woke up rich." in story_of(table)


def test_the_last_fire_is_played_through():
    table, questions = table_of("last_fire", characters="Maren, Osric, Ines"), set()
    for _ in range(10):
        who = table.state["turn"]
        questions.add(table.said(f"{who}: I take the candle.").removeprefix(who))
        if who == "Osric":
            assert table.outcome("Ines: I take the candle.") == "refused"
            table.say("Ines: A token for Osric.")
        said = table.said(f"{who}: And that's my story.")
    assert len(questions) == 10 and table.state["phase"] == "over"
    assert "Maren listens in the dark. Osric has the last word" in said


def test_the_guide_gives_a_game_that_plays():
    guide = (DATA / "docs" / "writing-a-game.md").read_text(encoding="utf-8")
    first, more, hour = re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)
    [typed] = re.findall(r"```text\n(.*?)```", guide, re.DOTALL)
    played = called_records("play", table_file(first), "--text", lines=typed.splitlines())
    assert [row["state"]["tracks"]["Ada"]["nerve"] for row in played] == [3, 3, 4, 4, 3]
    assert "Nerve 4" in played[3]["said"]
    whole = table_file(first.replace("moves:", f"{hour}moves:") + more)
    assert not [*advice(definition_of(game_in(whole)[1].stored))]


def test_the_references_house_rule_plays():
    reference = (DATA / "docs" / "game-files.md").read_text(encoding="utf-8")
    table = Table(table_file(*re.findall(r"```yaml\n(.*?)```", reference, re.DOTALL)))
    assert table.say("Ada: I faint dead away.")["state"]["tracks"]["Ada Vane"] == {"scandal": 1}


def test_a_detail_does_not_go_into_another_games_field_of_another_kind():
    game = CAPER + "sheet: {stress: , vice: }"
    kit = "[{name: Kit, stress: deadlines, vice: cards}]"
    first = table_of(game + "\nplayers: {min: 2}", "format: 1", kit)
    assert (
        first.press("choose_game", game="midnight_score")["state"]["tracks"]["Kit"]["stress"] == 0
    )
    first.say("/undo")
    second = table_of("midnight_score", characters="Crake")
    assert second.press("bring_character", character="Kit")["state"]["tracks"]["Kit"]["stress"] == 0
    assert second.session.table.named("Kit").details == {"vice": "cards"}


def test_check_warns_of_moves_that_sound_alike_and_of_one_that_talk_would_make():
    ways = ["I {} the guard", "I go and {} the guard", "Now I {} that guard", "Let me {} the guard"]
    moves = {
        "hit": [way.format(verb) for way, verb in zip(ways, ("hit", "strike") * 2, strict=True)],
        "strike": [way.format(verb) for way, verb in zip(ways, ("strike", "hit") * 2, strict=True)],
        "agree": ["Okay.", "Sure, why not.", "Sounds good."],
    }
    listed = "".join(f"  {name}: {{examples: {examples}}}\n" for name, examples in moves.items())
    warnings = call("check", table_file(f"title: Muddle\nmoves:\n{listed}")).stderr
    assert re.search(
        r"line [34]: warning: '(hit|strike)' and '(hit|strike)' are hard to tell", warnings
    )
    assert "line 5: warning: ordinary talk would set off 'agree'" in warnings


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_game_has_examples_enough_and_an_outcome_for_every_roll(name):
    assert not [*advice(definition_of(game_in(SHIPPED[name])[1].stored))]
