"""Dice and a coin that belong to no game."""

from random import Random

from narrator import limits
from narrator.messages import Line, Slots, line
from narrator.rules.declaring import request
from narrator.rules.questions import Refusal
from narrator.rules.table import DiceRolled
from narrator.rules.turn import Turn
from narrator.rules.world import Event

_MOST_FACES_READ_OUT = 10
_FUDGE_MIDDLE = 2
"""A Fudge die is a three-sided one less this."""


class CoinTossed(Event, kind="coin_tossed"):
    told_by = ("side",)
    side: str


def _faces(slots: Slots, slot: str) -> range:
    """A slot gives the least and the greatest."""
    return range(slots[slot][0], slots[slot][-1] + 1) if slot in slots else range(0)


def _checked(turn: Turn) -> list[tuple[int, int]]:
    """Each handful's count, negative if it is taken away, and its sides."""
    slots = turn.command.slots
    count, modifier, kept = slots.get("count", 1), slots.get("modifier", 0), slots.get("kept", 1)
    handfuls = [(count, slots.get("sides", 6)), *slots.get("more", ())]
    whole = all(
        isinstance(number, int) for pair in (*handfuls, (modifier, kept)) for number in pair
    )
    if not (
        whole
        and count >= 1
        and sum(abs(n) for n, _ in handfuls) <= limits.DICE
        and all(2 <= sides <= limits.SIDES for _, sides in handfuls)
    ):
        raise Refusal("dice", dice=limits.DICE, sides=limits.SIDES)
    if abs(modifier) > limits.DICE_MODIFIER:
        raise Refusal("dice_modifier", most=limits.DICE_MODIFIER)
    if not 1 <= kept <= count:
        raise Refusal("dice_kept", count=count)
    if not 1 <= slots.get("times", 1) <= limits.ROLLS:
        raise Refusal("dice_times", most=limits.ROLLS)
    exploding, faces = _faces(slots, "explode"), range(1, handfuls[0][1] + 1)
    if "explode" in slots and not (
        exploding and exploding[-1] in faces and len(exploding) < len(faces)
    ):
        raise Refusal("dice_explode")
    return handfuls


def _chains(slots: Slots, dice: Random, count: int, sides: int) -> list[list[int]]:
    """Each die's face, and after it those of the dice that it explodes into."""
    exploding, spare = _faces(slots, "explode"), limits.DICE
    chains = [[dice.randint(1, sides)] for _ in range(count)]
    for chain in chains:
        while spare and chain[-1] in exploding:
            chain.append(dice.randint(1, sides))
            spare -= 1
    return chains


def _throw(
    slots: Slots, dice: Random, handfuls: list[tuple[int, int]]
) -> tuple[list[int], list[Line], int]:
    """The faces, the working, and the total or the number of successes."""
    (count, sides), *more = handfuls
    chains, middle = _chains(slots, dice, count, sides), _FUDGE_MIDDLE * bool(slots.get("fudge"))
    faces = [face - middle for chain in chains for face in chain]
    counted, steps = [sum(chain) - middle * len(chain) for chain in chains], []
    if "explode" in slots:
        extra = len(faces) - count
        steps.append(line("dice.exploded" if extra else "dice.unexploded", count=extra))
    if "hits" in slots:
        return faces, steps, sum(face in _faces(slots, "hits") for face in faces)
    if keep := slots.get("keep"):
        counted = sorted(counted, reverse=keep == "highest")[: slots.get("kept", 1)]
        steps.append(line("dice.kept", kept=counted))
    total = sum(counted)
    for number, size in more:
        added = [dice.randint(1, size) for _ in range(abs(number))]
        total += sum(added) if number > 0 else -sum(added)
        steps.append(line("dice.plus" if number > 0 else "dice.minus", amount=added))
    if modifier := slots.get("modifier", 0):
        steps.append(line("dice.plus" if modifier > 0 else "dice.minus", amount=abs(modifier)))
    return faces, steps, total + modifier


def _roll(turn: Turn) -> None:
    slots, handfuls, dice = turn.command.slots, _checked(turn), turn.dice("plain")
    throws = [_throw(slots, dice, handfuls) for _ in range(slots.get("times", 1))]
    (count, sides), (faces, steps, total) = handfuls[0], throws[0]
    kind = "successes" if "hits" in slots else "total"
    if len(throws) > 1:
        totals = tuple(total for *_, total in throws)
        turn.announce(DiceRolled(sides, totals), f"repeated.{kind}")
        return
    shown: object = faces
    if len(faces) > _MOST_FACES_READ_OUT:
        shown, steps = line("dice.many", count=count), steps[: "explode" in slots]
    elif slots.get("fudge"):
        shown = [line(f"dice.fudge.{('minus', 'blank', 'plus')[face + 1]}") for face in faces]
    plain = kind == "total" and shown is faces and not steps
    variant = f"worked.{kind}" if not plain else "one" if count == 1 else ""
    turn.announce(DiceRolled(sides, tuple(faces)), variant, faces=shown, steps=steps, total=total)


def _coin(turn: Turn) -> None:
    side = turn.dice("coin").choice(("heads", "tails"))
    turn.announce(CoinTossed(side), side)


COMMANDS = {
    request(
        "roll",
        "roll two dice",
        count="number",
        sides="number",
        modifier="number",
        keep=("highest", "lowest"),
        notation="dice",
    ): _roll,
    request("coin", "toss a coin"): _coin,
}
