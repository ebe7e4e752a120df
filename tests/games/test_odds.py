"""The real drawing and rolling code, run on every possible sequence of random choices."""

import json
from collections import Counter
from fractions import Fraction

import icepool
import pytest

from narrator.games.conscience.chance import Bag, TaskDie, draw_run
from narrator.games.master.dice import Pool, chances
from tests.support.shared import SHARED, needs_shared


class Scripted:
    def __init__(self, choices):
        self.choices, self.sizes = choices, []

    def randrange(self, size):
        self.sizes.append(size)
        return self.choices[len(self.sizes) - 1]

    def randint(self, least, most):
        return least + self.randrange(most - least + 1)


def outcomes(experiment, choices=(), chance=Fraction(1)):
    dice = Scripted(choices)
    try:
        return Counter({experiment(dice): chance})
    except IndexError:
        size = dice.sizes[-1]
    total = Counter()
    for choice in range(size):
        total.update(outcomes(experiment, (*choices, choice), chance / size))
    return total


def runs(bag):
    """As `outcomes`, but taking all tokens of a colour together, which large bags need."""
    found, paths = Counter(), [((), Fraction(1), bag)]
    while paths:
        choices, chance, left = paths.pop()
        try:
            found[draw_run(bag, Scripted(choices))] += chance
        except IndexError:
            for colour, choice, count in (
                ("white", 0, left.white),
                ("black", left.size - 1, left.black),
            ):
                if count:
                    paths.append(
                        ((*choices, choice), chance * count / left.size, left.plus(colour, -1))
                    )
    return found


@pytest.mark.parametrize("bag", [Bag(3, 3), Bag(4, 1), Bag(0, 3)])
def test_tokens_of_a_colour_are_alike(bag):
    assert outcomes(lambda dice: draw_run(bag, dice)) == runs(bag)


def test_a_small_bag_by_hand():
    assert runs(Bag(2, 1)) == dict.fromkeys(
        [("white", 1), ("white", 2), ("black", 1)], Fraction(1, 3)
    )


@pytest.mark.parametrize("count", [1, 2, 4])
@pytest.mark.parametrize("keep", [max, min])
@pytest.mark.parametrize("die", [TaskDie.of(6), TaskDie.of(3), TaskDie(8, 7)], ids=str)
def test_task_rolls(count, keep, die):
    succeeded = outcomes(lambda dice: die.succeeds(keep(die.roll(count, dice))))[True]
    assert succeeded == die.chance(count, keep is max)


@pytest.mark.parametrize("pool", [Pool(3), Pool(2, 6), Pool(2, 0, 2), Pool(1, 4, 3, False)])
def test_a_pool_rolls_as_it_is_reckoned(pool):
    ways = pool.ways()
    assert outcomes(lambda dice: pool.roll(dice)[0]) == {
        t: Fraction(n, sum(ways)) for t, n in enumerate(ways) if n
    }


def test_conflicts_agree_with_icepool():
    d4 = icepool.Die([1, 2, 3, 0])
    mine, theirs = (5 @ d4 + icepool.d8).lowest(3, 1), (4 @ d4).highest(2, 1)
    expected = tuple((mine - theirs).probability(comparison, 0) for comparison in (">", "==", "<"))
    assert chances(Pool(5, 8, 3, False), Pool(4, 0, 2)) == expected


@needs_shared
def test_agreement_with_the_published_odds():
    odds = json.loads((SHARED / "odds.json").read_text())
    for entry in (*odds["gut_draw"], *odds["blind_contest"]):
        expected = {
            (colour, int(n)): Fraction(p["fraction"])
            for colour, run in entry["run"].items()
            for n, p in run.items()
        }
        assert runs(Bag(entry["white"], entry["black"])) == {
            key: p for key, p in expected.items() if p
        }
    for entry in odds["master_pools"]:
        a, b = (Pool(entry[side]["dice"], entry[side]["bonus"] or 0) for side in "ab")
        assert chances(a, b) == tuple(
            Fraction(entry[result]["fraction"]) for result in ("win", "tie", "loss")
        )
    for entry in (*odds["task_roll"]["n_plus_1"], *odds["task_roll"]["n"]):
        assert TaskDie.of(6).chance(entry["dice"], True) == Fraction(entry["follow"]["fraction"])
        assert TaskDie.of(6).chance(entry["dice"], False) == Fraction(entry["defy"]["fraction"])
