"""Reads a game file, or a table file's house rules, into what a save holds."""

import json
from dataclasses import dataclass
from pathlib import Path

from narrator.games.homebrew.checks import NAMED_PARTS, Checker, Surroundings
from narrator.games.homebrew.shape import Draft, name_of, schema
from narrator.yaml_file import Entry, read_yaml

HOUSE_PARTS = frozenset((*NAMED_PARTS, "moves"))


@dataclass(frozen=True)
class Written:
    stored: str
    """The whole definition, as JSON."""
    draft: Draft
    """What this file adds to it, with its lines."""


def is_a_game(root: Entry) -> bool:
    """And not a table file, though either may have a key missing or misspelt."""
    keys = {name_of(key.text()) for key, _ in root.pairs()}
    return "game" not in keys and bool(
        "title" in keys or ("moves" in keys and "characters" not in keys)
    )


def read_game(path: Path, around: Surroundings) -> Written:
    root = read_yaml(path)
    if "game" in (name_of(key.text()) for key, _ in root.pairs()):
        raise root.error(
            "'game:' makes this a table file. Give it to --table, or write 'title:' for a game."
        )
    return _checked(Draft(root, schema()), "{}", around)


def read_house_rules(root: Entry, game: str, around: Surroundings, among_others: bool) -> Written:
    """`game` is the definition that they add to. A name that it has already is replaced."""
    parts = {key: part for key, part in schema()["properties"].items() if key in HOUSE_PARTS}
    wanted = {**schema(), "required": [], "properties": parts}
    return _checked(
        Draft(root, wanted, HOUSE_PARTS if among_others else None), game or "{}", around
    )


def _checked(draft: Draft, game: str, around: Surroundings) -> Written:
    whole = json.loads(game)
    for part, given in draft.document.items():
        whole[part] = {**whole[part], **(given or {})} if part in whole else given
    Checker(draft, whole, around).check()
    draft.refuse_if_wrong()
    for move in whole.get("moves", {}).values():
        for slot in move.get("usually", {}).keys() & move.get("choose", {}).keys():
            move["usually"][slot] = name_of(str(move["usually"][slot]))
    return Written(json.dumps(whole, ensure_ascii=False), draft)
