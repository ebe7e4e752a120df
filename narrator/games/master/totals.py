"""The totals of a table that rolls its own dice."""

from collections.abc import Iterator, Sequence

from narrator.games.master.conflicts import side_name
from narrator.games.master.formulas import pools
from narrator.games.master.state import Conflict
from narrator.messages import SPEAKER, line
from narrator.rules.questions import Question, Refusal
from narrator.rules.turn import Turn
from narrator.rules.world import World

_SLOTS = ("mine", "theirs")


def _awaited(conflict: Conflict) -> int:
    return int(conflict.sides[0].total is not None)


def total_question(world: World, conflict: Conflict) -> Question:
    side = _awaited(conflict)
    who = side_name(world, conflict.matter, conflict.sides[side].who)
    return Question(line("ask.total", who=who), "own_dice", "number", slot=_SLOTS[side])


def totals_given(turn: Turn, conflict: Conflict) -> dict[int, int]:
    """By the number of the side."""
    slots, thrown = turn.command.slots, pools(turn.world, conflict)
    if "rolled" in slots:
        given = dict(_as_spoken(turn, conflict, slots["rolled"]))
    else:
        named = turn.character_if_clear()
        order = _SLOTS[::-1] if named and conflict.side_of(named.id) == 1 else _SLOTS
        given = {side: slots[slot] for side, slot in enumerate(order) if slot in slots}
    for side, total in given.items():
        if not isinstance(total, int) or not 0 <= total <= thrown[side].highest:
            who = side_name(turn.world, conflict.matter, conflict.sides[side].who)
            raise Refusal("total_too_high", who=who, most=thrown[side].highest)
    return given


def _as_spoken(
    turn: Turn, conflict: Conflict, rolled: Sequence[Sequence[object]]
) -> Iterator[tuple[int, int]]:
    """Each handful is a total, or single dice. One that is nobody's goes to the side left over."""
    sides = [_side_of(turn, conflict, str(owner)) for owner, *_ in rolled]
    spare = [side for side in (_awaited(conflict), 1 - _awaited(conflict)) if side not in sides]
    for known, (_, *said) in zip(sides, rolled, strict=True):
        side = known if known is not None else spare.pop(0) if spare else None
        numbers = [number for number in said if isinstance(number, int)]
        score = None if side is None else pools(turn.world, conflict)[side].score(numbers)
        if side is None or (score is None and len(numbers) > 1 + (len(rolled) == 1)):
            raise Refusal("totals_unclear")
        if score is not None and len(numbers) > 1:
            yield side, score
        else:
            yield from zip((side, 1 - side), numbers, strict=False)


def _side_of(turn: Turn, conflict: Conflict, owner: str) -> int | None:
    """The GM rolls for whoever is no minion."""
    if owner in ("", SPEAKER):
        return None
    minion = turn.table.named(owner)
    return conflict.side_of(minion.id) if minion else 1
