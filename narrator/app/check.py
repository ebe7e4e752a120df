"""`narrator check`: the mistakes in game files and table files, and what may disappoint."""

import logging
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from narrator.errors import BadInputError
from narrator.games.catalogue import game_in, game_of
from narrator.games.homebrew.advice import advice
from narrator.games.homebrew.definition import definition_of
from narrator.games.homebrew.reading import is_a_game
from narrator.games.homebrew.shape import Place
from narrator.messages import OF_THE_SAME_NAME
from narrator.rules.table import Table
from narrator.storage.table_file import Setup, empty_table, read_table
from narrator.yaml_file import read_yaml

_log = logging.getLogger(__name__)


def _read(path: Path) -> Setup:
    if not is_a_game(read_yaml(path)):
        return read_table(path)
    name, written = game_in(path)
    return empty_table(name, written=[written])


def _doubts(setup: Setup) -> Iterator[tuple[Place, str]]:
    from narrator.language.by_example.warnings import weak_examples  # slow to import

    yield from advice(definition_of(setup.world[Table].definition))
    for weak in weak_examples(game_of(setup.world).declarations.values()):
        move, rival = (name.removesuffix(OF_THE_SAME_NAME) for name in (weak.move, weak.rival))
        if rival:
            doubt = f"'{move}' and '{rival}' are hard to tell apart, as in \"{weak.sentence}\""
            yield ("moves", move), f"{doubt} Give each examples that the other could not have."
        else:
            doubt = f"ordinary talk would set off '{move}', as in \"{weak.sentence}\""
            yield ("moves", move), f"{doubt} Let each example say what is particular to the move."


def _warnings(setup: Setup) -> Iterator[str]:
    """Each with the line of whichever file has the last word on it."""
    for place, doubt in _doubts(setup) if setup.written else ():
        drafts = (written.draft for written in reversed(setup.written))
        draft = next(draft for draft in drafts if draft.has(place[:2]))
        yield str(draft.entry(place).error(f"warning: {doubt}"))


def check(options: Namespace) -> int:
    status = 0
    for path in options.files:
        try:
            setup = _read(path)
        except BadInputError as mistakes:
            _log.error("%s", mistakes)
            status = mistakes.exit_status
            continue
        warnings = [*_warnings(setup)]
        for warning in warnings:
            _log.warning("%s", warning)
        count = len(warnings)
        print(
            f"{path}: no mistakes" + f", but {count} warning{'s' * (count > 1)}" * bool(count) + "."
        )
    return status
