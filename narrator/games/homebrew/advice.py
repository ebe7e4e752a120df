"""What is no mistake in a game, but is likely to disappoint its author."""

import math
from collections.abc import Iterator
from itertools import pairwise

from narrator.games.homebrew.definition import Definition, Move
from narrator.games.homebrew.shape import Place

_FEWEST_EXAMPLES = 5


def advice(definition: Definition) -> Iterator[tuple[Place, str]]:
    for name, move in definition.moves.items():
        if (count := len({*move.examples})) < _FEWEST_EXAMPLES:
            few = f"'{name}' has only {count} example{'s' * (count > 1)}"
            yield ("moves", name), f"{few}, so other wordings may be missed. Write about eight."
        for missed in _gaps(move):
            yield ("moves", name, "outcomes"), f"a roll of {missed} has no outcome. Widen a band."


def _gaps(move: Move) -> Iterator[int]:
    bands = sorted((band.least, band.most) for band in move.bands)
    for (_, most), (least, _) in pairwise(bands):
        if math.isfinite(most) and least > most + 1:
            yield int(most) + 1
