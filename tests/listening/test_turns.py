"""Friends who speak in turn, through voice detection and the real recogniser."""

from functools import cache

import numpy as np
import pytest

from narrator.messages import GM, RATE
from narrator.speakers.prints import VoicePrints
from tests.support.sound import InStep, each_engine, hear, hearing, joined, outcomes, voiced
from tests.support.tables import CLARA, JUDITH, LYDIA, Table
from tests.support.voicing import INTRODUCTION

pytestmark = pytest.mark.slow

VOICES = {CLARA: "flite:rms", LYDIA: "flite:slt", GM: "flite:awb", "a visitor": "flite:kal16"}
THREE = [
    (GM, "The rain comes down, and everybody runs for the summer house."),
    (LYDIA, "I display my Virtue."),
    (CLARA, "I was going to walk home by the river, but never mind."),
]


def talk(lines, gap):
    sound = joined(
        0.5, *(part for who, words in lines for part in (voiced(words, VOICES[who]), gap)), 1
    )
    return sound + np.random.default_rng(0).normal(0, 2e-3, len(sound)).astype(np.float32)


@cache
def _print(who):
    return VoicePrints(hearing().features, None)._print_of(talk([(who, INTRODUCTION)], 0))


def introduced():
    table = Table()
    prints = hearing().attend(table.session)
    prints._prints = {table.session.voice_key(who): _print(who) for who in (CLARA, LYDIA, GM)}
    return table


@each_engine
@pytest.mark.parametrize("gap", [0.33, 0.15, 0])
def test_three_who_speak_in_turn_have_three_turns(gap, engine):
    heard = hear(introduced(), talk(THREE, gap), engine=engine)
    assert [record["speaker"] for record in heard] == [GM, LYDIA, CLARA]
    assert [record["slots"].get("who") for record in heard] == [None, LYDIA, None]


def test_turns_are_cut_though_nobody_is_known():
    heard = hear(Table(), talk(THREE, 0.15))
    assert ["Virtue" in record["heard"].title() for record in heard] == [False, True, False]


def test_a_breath_does_not_end_a_turn():
    lines = [(CLARA, "I was going to walk home."), (CLARA, "But then it began to rain again.")]
    [record] = hear(introduced(), talk(lines, 0.5))
    assert (
        record["speaker"] == CLARA and "walk home" in record["heard"] and "rain" in record["heard"]
    )


@each_engine
def test_one_word_is_a_turn_and_settles_a_move(engine):
    lines = [
        *THREE[::2],
        (LYDIA, "I laugh at the rain, and I cheer everybody up."),
        (GM, "Is that your Virtue, Lydia?"),
        (LYDIA, "Totally."),
        (GM, "Then the sun comes out again."),
    ]
    heard = hear(introduced(), talk(lines, 0.3), engine=engine)
    assert len(heard) == len(lines)
    assert (heard[-2]["outcome"], heard[-2]["slots"]) == ("applied", {"who": LYDIA})


def test_a_visitor_makes_no_move_for_a_player():
    table, move = introduced(), "I give in to my Fault, Miss Thornton made me."
    chat = ("a visitor", "Do not mind me, I only came in to look for the car keys.")
    heard = hear(table, talk([THREE[0], chat, THREE[2], ("a visitor", move)], 0.3))
    assert [record["speaker"] for record in heard] == [GM, None, CLARA, None]
    assert "applied" not in outcomes(heard)
    hear(table, talk([(GM, "Narrator, never mind."), (CLARA, move)], 1))
    assert table.state["custody"] == {JUDITH: CLARA}


def test_a_move_is_answered_at_the_pause_and_talk_waits_for_the_end_of_its_turn():
    def seconds_until_handed_on(words):
        game, speech = InStep(Table()), joined(0.5, words)
        return (game.hear_until_a_record(joined(speech, 3)) - len(speech)) / RATE

    assert seconds_until_handed_on("Miss Ashworth displays her Virtue.") < 0.4
    assert 0.7 < seconds_until_handed_on("Is there any more of that cake?") < 1.2


def test_a_voice_that_the_talk_has_named_is_learnt_with_no_recital():
    game = InStep(table := Table())
    letter = (GM, "There is a letter on the bench, with no name on it.")
    game.hear(talk([THREE[0], (LYDIA, THREE[2][1]), letter], 0.4))
    host, hers, again = (utterance.label for utterance in game.utterances)
    assert host == again and hers not in ("", host)
    game.prints.adopt(lydia := table.session.voice_key(LYDIA), hers)
    game.hear(talk([(LYDIA, INTRODUCTION), THREE[0], THREE[1]], 0.4))
    assert [record["speaker"] for record in game.records[3:]] == [LYDIA, None, LYDIA]
    assert game.prints.only([lydia]).knows(lydia)
