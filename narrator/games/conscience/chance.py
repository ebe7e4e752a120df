"""Drawing from a bag, and task dice."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

WHITE, BLACK = "white", "black"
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


@dataclass(frozen=True)
class TaskDie:
    sides: int
    success_on: int

    @classmethod
    def of(cls, sides: int, success_on: int | None = None) -> "TaskDie":
        """Unless the table says otherwise, the upper half succeeds."""
        return cls(sides, success_on or sides // 2 + 1)

    def roll(self, count: int, dice: Random) -> tuple[int, ...]:
        return tuple(dice.randint(1, self.sides) for _ in range(count))

    def succeeds(self, face: int) -> bool:
        return face >= self.success_on

    def chance(self, count: int, keeps_best: bool) -> Fraction:
        one = Fraction(self.sides - self.success_on + 1, self.sides)
        return 1 - (1 - one) ** count if keeps_best else one**count
