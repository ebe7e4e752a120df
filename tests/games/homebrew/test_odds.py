"""The chances of a file's rolls, and the bands that `check` warns of."""

import icepool
import pytest

from narrator.games.catalogue import game_in
from narrator.games.homebrew.advice import advice
from narrator.games.homebrew.definition import Roll, definition_of
from narrator.games.homebrew.odds import chances
from tests.support.homebrew import table_of, with_a_move
from tests.support.tables import table_file


@pytest.mark.parametrize("count", [1, 2, 7])
@pytest.mark.parametrize("sides", [3, 6, 20])
def test_the_chances_are_those_of_a_dice_library(count, sides):
    die = icepool.d(sides)
    for keep, hits, wanted in (
        ("all", 0, count @ die),
        ("highest", 0, die.highest(count, 1)),
        ("lowest", 0, die.lowest(count, 1)),
        ("all", 3, count @ die.map(lambda face: int(face >= 3))),
    ):
        exact = {score: float(wanted.probability(score)) for score in wanted.outcomes()}
        assert chances(Roll(count, sides, hits=hits), count, keep) == pytest.approx(exact, abs=1e-9)


@pytest.mark.parametrize(
    ("move", "answer"),
    [
        (
            "roll: 100d1000, outcomes: {100: Low, 101+: High}",
            "under 1 per cent. 101 or more: over 99",
        ),
        ("roll: 2d6 + 9, outcomes: {10+: Good, 9-: Bad}", "Act is sure to come to 10 or more."),
        ("roll: 2d6 - 1", "Act comes to anything from 1 to 11."),
    ],
)
def test_a_games_only_roll_need_not_be_named(move, answer):
    assert answer in table_of(with_a_move(move)).said("Kit: Narrator, what are my odds?")


@pytest.mark.parametrize(
    ("move", "warnings"),
    [
        ("roll: 2d6, outcomes: {10+: A, 7-9: B}", ["a roll of 6 has no outcome"]),
        ("roll: 2d6 + grit, outcomes: {10-12: A, 9-: B}", ["a roll of 13 has no outcome"]),
        ("roll: 1d6, outcomes: {10+: A, 9-: B}", ["the roll is always from 1 to 6"]),
        ("roll: 1d6 + grit, outcomes: {10+: A, 2-9: B}", []),
        ("roll: 1d6, outcomes: {6: A}", []),
    ],
)
def test_bands_that_do_not_fit_their_roll_are_warned_of(move, warnings):
    stored = game_in(table_file(with_a_move(move, "stats: {grit: {start: 1}}")))[1].stored
    found = [text for place, text in advice(definition_of(stored)) if "outcomes" in place]
    assert [text.split(".")[0].split(",")[0] for text in found] == warnings
