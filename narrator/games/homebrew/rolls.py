"""A move's roll, with the narrator's dice or the table's own."""

from narrator import limits
from narrator.games.homebrew.definition import Roll
from narrator.games.homebrew.scope import Scope
from narrator.messages import Line, line
from narrator.rules.questions import Refusal
from narrator.rules.switches import OWN_DICE
from narrator.rules.table import DiceRolled
from narrator.rules.turn import Turn

_OPPOSITE = {"highest": "lowest", "lowest": "highest"}


def handful(roll: Roll, asked: int) -> tuple[int, str]:
    """How many dice, and which are kept. With none to choose among, it is the worse of two."""
    if asked >= 1:
        return min(asked, limits.DICE), roll.keep
    return (2, _OPPOSITE[roll.keep]) if roll.keep in _OPPOSITE else (1, roll.keep)


def scores(roll: Roll, count: int, keep: str) -> range:
    """What the dice alone can come to."""
    added = count if keep == "all" else 1
    return range(count + 1) if roll.hits else range(added, added * roll.sides + 1)


def rolled(turn: Turn, roll: Roll, scope: Scope) -> tuple[dict[str, int], Line]:
    """What the move may then name, and what the table is told."""
    count, keep = handful(roll, scope.value(turn.world, roll.dice))
    plus = scope.value(turn.world, roll.plus)
    if turn.table.setting(OWN_DICE) and not _reported(turn):
        key = "throw.hits" if roll.hits else f"throw.{keep}"
        turn.need("face", "number", key, count=count, sides=roll.sides, hits=roll.hits)
    faces = _reported(turn)
    if len(faces) == 1 < count:  # one number for several dice is what they came to
        score, faces = faces[0], ()
        if score not in scores(roll, count, keep):
            raise Refusal("throw", count=count, sides=roll.sides)
    else:
        dice = turn.dice("move") if not faces else None
        faces = faces or tuple(dice.randint(1, roll.sides) for _ in range(count) if dice)
        if len(faces) != count or not all(1 <= face <= roll.sides for face in faces):
            raise Refusal("throw", count=count, sides=roll.sides)
        turn.record(DiceRolled(roll.sides, faces))
        kept = {"all": sum, "highest": max, "lowest": min}[keep](faces)  # type: ignore[operator]
        score = sum(face >= roll.hits for face in faces) if roll.hits else kept
    way = "hits" if roll.hits else keep if len(faces) > 1 or plus else "one"
    way = "all" if plus and way != "hits" else way
    amount = line("throw.plus" if plus > 0 else "throw.minus", amount=abs(plus)) if plus else ""
    told = line(f"throw.{way}", faces=faces or score, plus=amount, total=score + plus)
    return {"roll": score + plus, "sixes": faces.count(6) * (keep == roll.keep)}, told


def _reported(turn: Turn) -> tuple[int, ...]:
    slots = turn.command.slots
    faces = [face for _, *some in slots.get("rolled", ()) for face in some]
    faces = faces or ([slots["face"]] if "face" in slots else [])
    if not all(isinstance(face, int) for face in faces):
        raise Refusal("whole_number", most=limits.SIDES)
    return tuple(faces)
