"""Finds each pack's drawing: `board.py` beside its rules, and a script and a style in its assets.

A `board.py` is pure, and gives public facts only:

    board(world, past)                     the facts that `assets/page/boards/PACK.js` draws
    reckoned_details(world, character)     optional: details whose values the rules work out
    further_numbers(world, character)      optional: (label, value, slots of `set_detail`)

`past` is each event that stands, newest first, with the world before its move.
"""

from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from narrator import games
from narrator.games.catalogue import FOLDERS
from narrator.rules.game import Game, Rules
from narrator.rules.world import Event, World
from narrator.session.session import Session
from narrator.storage.history import History
from narrator.views.page.wording import Wording
from narrator.views.screen import card_of

_DRAWN_ELSEWHERE = ("panel.table", "panel.notes")


@cache
def modules_of(game: Game, module: str) -> tuple[tuple[Rules, ModuleType], ...]:
    """Each pack that has a module of this name beside its rules, with that module."""
    names = {rules: f"{games.__name__}.{rules.name}.{module}" for rules in game.rules}
    return tuple(
        (rules, import_module(name))
        for rules, name in names.items()
        if rules.name in FOLDERS and find_spec(name)
    )


def board_folder(pack: str) -> Path | None:
    return FOLDERS[pack] / "assets" / "page" / "boards" if pack in FOLDERS else None


def _past(history: History) -> Iterator[tuple[Event, World]]:
    for number in range(len(history.steps) - 1, 0, -1):
        for event in reversed(history.steps[number].events):
            yield event, history.steps[number - 1].world


def boards_of(session: Session, words: Wording) -> list[dict[str, Any]]:
    return [
        {
            "pack": rules.name,
            "facts": words.throughout(module.board(session.world, _past(session.history))),
        }
        for rules, module in modules_of(session.game, "board")
    ]


def undrawn_cards(session: Session) -> list[dict[str, Any]]:
    """The panels of the packs that have no board."""
    drawn = dict(modules_of(session.game, "board"))
    return [
        asdict(card_of(panel, session))
        for rules in session.game.rules
        if rules not in drawn
        for panel in rules.views.panels(session.world)
        if panel.rows and panel.title.key not in _DRAWN_ELSEWHERE
    ]
