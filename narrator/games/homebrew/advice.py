"""What is no mistake in a game, but is likely to disappoint its author."""

from collections.abc import Iterator
from itertools import pairwise

from narrator.games.homebrew.definition import Definition, Move, Roll
from narrator.games.homebrew.formulas import formula
from narrator.games.homebrew.rolls import handful, scores
from narrator.games.homebrew.shape import Place

_FEWEST_EXAMPLES = 5


def advice(definition: Definition) -> Iterator[tuple[Place, str]]:
    for name, move in definition.moves.items():
        if (count := len({*move.examples})) < _FEWEST_EXAMPLES:
            few = f"'{name}' has only {count} example{'s' * (count > 1)}"
            yield ("moves", name), f"{few}, so other wordings may be missed. Write about eight."
        for doubt in _of_the_bands(definition, move, move.roll) if move.roll else ():
            yield ("moves", name, "outcomes"), doubt


def _of_the_bands(definition: Definition, move: Move, roll: Roll) -> Iterator[str]:
    starts = {name: track.start for name, track in definition.tracks.items()}
    dice, plus = formula(roll.dice), formula(roll.plus)
    count, added = (part.value(lambda name: starts.get(name, 0)) for part in (dice, plus))
    alone = scores(roll, *handful(roll, count))
    least, most = alone[0] + added, alone[-1] + added
    bands = sorted((band.least, band.most) for band in move.bands)
    missed = [top + 1 for (_, top), (bottom, _) in pairwise(bands) if bottom > top + 1]
    if bands[1:]:  # one band alone is for something out of the ordinary
        missed += [bands[0][0] - 1] * (least < bands[0][0]) + [bands[-1][1] + 1] * (
            most > bands[-1][1]
        )
    for score in sorted(missed):
        yield f"a roll of {int(score)} has no outcome. Widen a band."
    if not (dice.names or plus.names) and any(
        top < least or most < bottom for bottom, top in bands
    ):
        yield f"the roll is always from {least} to {most}, so one of these can never happen."
