"""Drawing from a bag, and task dice."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

WHITE, BLACK = "white", "black"
TASK_SIDES = 6
SUCCESS_FROM = 4
STRONGEST = 4


@dataclass(frozen=True)
class Bag:
    white: int
    black: int

    def plus(self, colour: str, count: int) -> "Bag":
        if colour == WHITE:
            return Bag(self.white + count, self.black)
        return Bag(self.white, self.black + count)

    @property
    def size(self) -> int:
        return self.white + self.black


def opposite(colour: str) -> str:
    return BLACK if colour == WHITE else WHITE


def draw_run(bag: Bag, dice: Random) -> tuple[str, int]:
    """The first colour out, and how many of it came before the other or the bag's end."""
    first, run = "", 0
    while bag.size:
        colour = WHITE if dice.randrange(bag.size) < bag.white else BLACK
        if first and colour != first:
            break
        first, run, bag = colour, run + 1, bag.plus(colour, -1)
    return first, run


def task_dice(count: int, dice: Random) -> tuple[int, ...]:
    return tuple(dice.randint(1, TASK_SIDES) for _ in range(count))


def success_chance(count: int, keeps_best: bool) -> Fraction:
    one = Fraction(TASK_SIDES - SUCCESS_FROM + 1, TASK_SIDES)
    return 1 - (1 - one) ** count if keeps_best else one**count
