import pytest

from narrator import limits
from narrator.games.catalogue import game_named
from narrator.messages import Command
from narrator.rules.questions import Refusal
from narrator.rules.world import World


def roll(seed=1, **slots):
    turn = game_named("society").decide(World(), Command("roll", slots), None, seed)
    return turn.events[-1].faces, turn.lines[0].values


@pytest.mark.parametrize("seed", range(5))
def test_each_exploding_face_adds_a_die_which_counts(seed):
    faces, told = roll(seed, count=8, sides=4, explode=(4, 4), modifier=1)
    assert len(faces) == 8 + faces.count(4) and told["total"] == sum(faces) + 1
    faces, told = roll(seed, count=8, sides=4, explode=(4, 4), hits=(3, 4))
    assert told["total"] == faces.count(3) + faces.count(4)


def test_explosions_end():
    assert len(roll(count=3, sides=1000, explode=(2, 1000))[0]) == 3 + limits.DICE


def test_each_repeat_is_a_roll_of_its_own():
    totals, _ = roll(count=3, modifier=100, times=20)
    assert len(totals) == 20 and len(set(totals)) > 3 and set(totals) <= set(range(103, 119))


@pytest.mark.parametrize(
    "slots", [{"times": 0}, {"times": 21}, {"explode": (1, 6)}, {"explode": (7, 7)}]
)
def test_what_cannot_be_rolled_is_refused(slots):
    with pytest.raises(Refusal):
        roll(**slots)
