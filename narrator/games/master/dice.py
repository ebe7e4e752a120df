"""Pools of four-sided dice, rolled or reckoned exactly."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise
from random import Random

BONUS_SIDES = {"intimacy": 4, "desperation": 6, "sincerity": 8}
_SCORES = (1, 2, 3, 0)  # a four scores nothing


@dataclass(frozen=True)
class Pool:
    dice: int
    bonus_sides: int = 0
    throws: int = 1
    keeps_best: bool = True

    def roll(self, chance: Random) -> tuple[int, tuple[int, ...]]:
        """The total that counts and its faces, with any bonus die last."""
        throws = []
        for _ in range(self.throws):
            faces = [chance.randint(1, len(_SCORES)) for _ in range(self.dice)]
            bonus = [chance.randint(1, self.bonus_sides)] if self.bonus_sides else []
            throws.append((sum(_SCORES[face - 1] for face in faces) + sum(bonus), (*faces, *bonus)))
        return max(throws) if self.keeps_best else min(throws)

    def score(self, faces: Sequence[int]) -> int | None:
        """Of real dice, with any bonus die last. None if this pool could not show them."""
        own, bonus = faces[: self.dice], faces[self.dice :]
        fits = len(own) == self.dice and len(bonus) == bool(self.bonus_sides)
        fits &= all(face in range(1, len(_SCORES) + 1) for face in own)
        fits &= all(face in range(1, self.bonus_sides + 1) for face in bonus)
        return sum(_SCORES[face - 1] for face in own) + sum(bonus) if fits else None

    @property
    def highest(self) -> int:
        return max(_SCORES) * self.dice + self.bonus_sides

    def ways(self) -> list[int]:
        """How many equally likely outcomes give each total, from 0 up."""
        ways = [1]
        bonus = [range(1, self.bonus_sides + 1)] if self.bonus_sides else []
        for scores in [_SCORES] * self.dice + bonus:
            spread = [0] * (len(ways) + max(scores))
            for total, count in enumerate(ways):
                for score in scores:
                    spread[total + score] += count
            ways = spread
        ordered = ways if self.keeps_best else ways[::-1]
        within = [0, *(count**self.throws for count in accumulate(ordered))]
        kept = [more - fewer for fewer, more in pairwise(within)]
        return kept if self.keeps_best else kept[::-1]


def chances(mine: Pool, theirs: Pool) -> tuple[Fraction, Fraction, Fraction]:
    """Of a win, a tie and a loss."""
    my_ways, their_ways = mine.ways(), theirs.ways()
    outcomes = sum(my_ways) * sum(their_ways)
    win = Fraction(sum(n * sum(their_ways[:total]) for total, n in enumerate(my_ways)), outcomes)
    tie = Fraction(sum(a * b for a, b in zip(my_ways, their_ways, strict=False)), outcomes)
    return win, tie, 1 - win - tie
