"""The chance of each outcome of a move's roll, as the tracks now stand."""

from collections.abc import Mapping
from dataclasses import replace
from math import comb

from narrator.games.homebrew.definition import NUMBER, WHO, Definition, Move, Roll, spoken, titled
from narrator.games.homebrew.formulas import formula
from narrator.games.homebrew.playing import scope_of
from narrator.games.homebrew.rolls import handful, scores
from narrator.games.homebrew.shape import name_of
from narrator.games.homebrew.wordings import band_called
from narrator.messages import SPEAKER, Line, line
from narrator.rules.fields import Field
from narrator.rules.turn import Turn


def chances(roll: Roll, count: int, keep: str) -> dict[int, float]:
    """Of each score of the dice alone."""
    sides, possible = roll.sides, scores(roll, count, keep)
    if roll.hits:
        hit = (sides - roll.hits + 1) / sides
        return {n: comb(count, n) * hit**n * (1 - hit) ** (count - n) for n in possible}
    if keep != "all":
        best = [(face / sides) ** count - ((face - 1) / sides) ** count for face in possible]
        return dict(zip(possible, best if keep == "highest" else best[::-1], strict=True))
    import numpy as np  # slow to import

    spread = np.fft.rfft(np.full(sides, 1 / sides), len(possible)) ** count
    return dict(zip(possible, np.fft.irfft(spread, len(possible)).tolist(), strict=True))


def _share(chance: float) -> Line:
    """What can happen is never said to be impossible, nor what may not to be certain."""
    percent = round(100 * chance)
    return line("share" + {0: ".least", 100: ".most"}.get(percent, ""), percent=percent)


def _of_a_roll(
    definition: Definition, numbers: Mapping[str, Field], move: Move, turn: Turn
) -> Line:
    name, roll = titled(move.name), move.roll
    if not roll:
        return line("odds_without_a_roll", move=name)
    said, given = {**move.usually, **turn.command.slots}, dict[str, int | str]()
    names = (*formula(roll.dice).names, *formula(roll.plus).names)
    for slot in (written.rpartition(".")[2] for written in names):
        if options := move.choices.get(slot):
            given[slot] = name_of(str(said.get(slot, "")))
            if given[slot] not in options:  # if it were asked for, the answer would make the move
                return line("odds_need_a_choice", move=name, what=slot, option=spoken(options[0]))
        elif slot == NUMBER:
            given[slot] = said[slot] if slot in said else turn.need(slot, "number", "how_many")
    scope = replace(scope_of(definition, numbers, move, turn), given=given)
    plus = scope.value(turn.world, roll.plus)
    dice = chances(roll, *handful(roll, scope.value(turn.world, roll.dice)))
    parts = []
    for band in move.bands:
        within = [chance for n, chance in dice.items() if band.least <= n + plus <= band.most]
        if len(within) == len(dice):
            return line("odds_certain", move=name, band=band_called(band))
        if within:
            parts.append(line("odds_of_a_band", band=band_called(band), share=_share(sum(within))))
    if not parts:
        return line("odds_of_any_score", move=name, least=min(dice) + plus, most=max(dice) + plus)
    return line("explained", name=name, parts=parts)


def tell_odds(
    definition: Definition, numbers: Mapping[str, Field], moves: Mapping[str, Move], turn: Turn
) -> None:
    """`moves` are by their commands' names. With none named, another game's roll comes first."""
    named, rolling = turn.command.slots.get("move"), [move for move in moves.values() if move.roll]
    if named not in moves and (pending := turn.game.gather(lambda views: views.odds(turn.world))):
        turn.lines += pending
    elif named in moves or (len(rolling) == 1 and not named):
        asker = replace(turn.command, slots={WHO: SPEAKER, **turn.command.slots})
        turn.command = asker.spoken_by(turn.speaker) if turn.speaker else asker
        move = moves[named] if named else rolling[0]
        turn.lines.append(_of_a_roll(definition, numbers, move, turn))
    elif rolling and not named:
        turn.say("odds_need_a_move", move=titled(rolling[0].name))
    else:
        turn.say("odds.nothing_pending")
