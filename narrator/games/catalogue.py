"""Finds the packs: each folder here that has a `rules.py`, and each module in `joins/`.

A game from a file is made into a pack when it is played.
"""

import os
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from pkgutil import iter_modules

from narrator import games
from narrator.errors import likely_fix
from narrator.games import joins
from narrator.games.homebrew.checks import Surroundings
from narrator.games.homebrew.definition import PACK, definition_of, titled
from narrator.games.homebrew.pack import pack_of
from narrator.games.homebrew.reading import HOUSE_PARTS, Written, read_game
from narrator.games.homebrew.shape import name_of
from narrator.paths import ASSETS, DATA, visible_files
from narrator.rules import dice, lexicon
from narrator.rules.cast import ask_for_a_name
from narrator.rules.common import table_rules
from narrator.rules.declaring import request
from narrator.rules.fields import Field
from narrator.rules.game import Game, Rules
from narrator.rules.questions import Refusal
from narrator.rules.table import PLAY, DetailSet, GameChosen, GameDefined, Table
from narrator.rules.turn import Turn
from narrator.rules.world import World
from narrator.yaml_file import as_key

DEFAULT_GAME = "society"


def _packs() -> Iterator[Rules]:
    for found in iter_modules(games.__path__, f"{games.__name__}."):
        if found.ispkg and find_spec(f"{found.name}.rules"):
            yield import_module(f"{found.name}.rules").RULES
    for found in iter_modules(joins.__path__, f"{joins.__name__}."):
        yield import_module(found.name).RULES


_PACKS = sorted(_packs(), key=lambda rules: rules.name != DEFAULT_GAME)
GAMES = {rules.name: rules for rules in _PACKS if not rules.joins}
JOINS = {rules.joins: rules for rules in _PACKS if rules.joins}
ADDITIONS = sorted({addition for _, addition in JOINS})
SHIPPED = {path.stem: path for path in visible_files(ASSETS / "games", "*.yaml")}
"""The games that come as files. Each is named for its title, so none is read until it is played."""
FOLDERS = {**{name: rules.data for name, rules in GAMES.items()}, PACK: DATA}
"""Where each pack that is a package here keeps its data."""
TITLES = (
    *((title, name) for name, rules in GAMES.items() for title in rules.titles),
    *((f"the {titled(name)}", name) for name in SHIPPED),
)
TABLE_KEYS = ("format", "game", "characters", "switches", "wake_word", "phrases", *ADDITIONS)
"""A table file's own, which are no game's fields."""
CONTROL_NAMES = frozenset(
    """adjust_voice ask_heard ask_timer ask_why be_terse bring_character cancel cancel_timer
    change_voice chronicle_words correct correct_chronicle forget_voices greet hush identify
    learn_voices lesson missed no pause pause_timer privacy quit ready_made recap redo repeat
    repeat_otherwise resume resume_timer roll_again save_table set_persona set_setting strike_words
    thanks timer unclear undo voice_sample x_card yes""".split()  # noqa: SIM905
)
"""The session's commands, which a move from a file must not replace."""


@cache
def game_named(name: str, additions: tuple[str, ...] = ()) -> Game:
    joined = [rules for added in additions for rules in (GAMES[added], JOINS[name, added])]
    return Game((_TABLE, GAMES[name], *joined))


@lru_cache(maxsize=32)
def game_defined(name: str, additions: tuple[str, ...], definition: str) -> Game:
    if not definition:
        return game_named(name, additions)
    written = _pack_defined(name, definition)
    if name in GAMES:
        return Game((*game_named(name, additions).rules, written))
    return Game((_TABLE, written, *(GAMES[added] for added in additions)))


@lru_cache(maxsize=16)
def _pack_defined(name: str, definition: str) -> Rules:
    built_in = (declared.name for rules in (_TABLE, *_PACKS) for declared in rules.commands)
    return pack_of(definition_of(definition), name, {*CONTROL_NAMES, *built_in}, _numbers(name))


def game_of(world: World) -> Game:
    table = world[Table]
    return game_defined(table.game, table.additions, table.definition)


def additions_to(name: str) -> tuple[str, ...]:
    """A game from a file can have any of them beside it, with no rules to join the two."""
    return tuple(a for a in ADDITIONS if name not in GAMES or (name, a) in JOINS)


def _numbers(name: str) -> tuple[Field, ...]:
    fields = GAMES[name].fields if name in GAMES else ()
    return tuple(f for f in fields if f.kind == "number" and f.of != "switch" and "." not in f.name)


def surroundings(name: str = "") -> Surroundings:
    """For the house rules of that game, or for a game file."""
    main = [GAMES[name]] if name in GAMES else []
    packs = (_TABLE, *main, *(GAMES[added] for added in ADDITIONS))
    fields = (field.name.partition(".")[0] for rules in packs for field in rules.fields)
    moves = {declared.name for rules in main for declared in rules.commands}
    return Surroundings(
        {"name", "house_rules", *HOUSE_PARTS, *TABLE_KEYS, *fields}, moves, _numbers(name)
    )


def game_in(path: Path) -> tuple[str, Written]:
    """With the name that saves and lists know it by."""
    written = read_game(path, surroundings())
    name = name_of(definition_of(written.stored).title).removeprefix("the_") or "game"
    return name + "_from_a_file" * (name in GAMES), written


def find_game(given: str, folder: Path = Path()) -> tuple[str, list[Written]]:
    """By its name, its title or its file. Raises LookupError, with what to say, if not found."""

    def key(title: str) -> str:
        return as_key(title).removeprefix("the_")

    known = {key(title): game for title, game in TITLES} | {game: game for game in GAMES}
    name = known.get(key(given), "")
    if name in GAMES:
        return name, []
    typed = os.path.expanduser(given.replace("\\", "/"))  # noqa: PTH111 - it never raises
    paths = [SHIPPED[name]] if name else [folder / f"{typed}{end}" for end in ("", ".yaml", ".yml")]
    if path := next(filter(os.path.isfile, paths), None):
        name, written = game_in(path)
        return name, [written]
    if "/" in typed or typed.lower().endswith((".yaml", ".yml")):
        nearby = (
            [p.name for p in visible_files(paths[0].parent, "*.y*ml")] if "\0" not in typed else []
        )
        fix = likely_fix(paths[0].name, nearby) if nearby else "Check its folder."
        raise LookupError(f"there is no game file {paths[0]}. {fix}")
    raise LookupError(f"there is no game '{given}'. {likely_fix(key(given), (*GAMES, *SHIPPED))}")


def title_of(name: str) -> str:
    return GAMES[name].titles[0] if name in GAMES else titled(name)


def _choose_game(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "choose_game")
    name = turn.need("game", "choice", "game", games=[*map(title_of, (*GAMES, *SHIPPED))])
    definition = game_in(SHIPPED[name])[1].stored if name in SHIPPED else ""
    main = game_defined(name, (), definition).main
    if len(turn.table.players) >= main.players.stop:
        raise Refusal("table_full", most=main.players[-1])
    guessed = turn.command.learned or "overheard" in turn.command.slots
    if guessed and turn.table.definition:  # the table's own file cannot be asked for again by name
        turn.make_sure("other_game", game=main.titles[0])
    turn.announce(GameChosen(name, ()), game=main.titles[0])
    if definition:
        turn.record(GameDefined(definition))
    sheets = {None: turn.table.details} | {who.id: who.details for who in turn.table.cast.values()}
    for (owner, details), field in product(sheets.items(), main.fields):
        if field.name in details and not field.could_hold(details[field.name]):
            turn.record(DetailSet(owner, field.name, None))
    ask_for_a_name(turn)


def _join_game(turn: Turn) -> None:
    table, addition = turn.table, turn.command.slots.get("game", ADDITIONS[0])
    PLAY.require(table.phase, "change_cast")
    if addition not in additions_to(table.game) or addition in table.additions:
        raise Refusal("already_in_play")
    event = GameChosen(table.game, (*table.additions, addition))
    turn.announce(event, "added", game=GAMES[addition].titles[0])
    if not table.players:
        ask_for_a_name(turn)


_TABLE = table_rules(
    {
        **dice.COMMANDS,
        **lexicon.COMMANDS,
        request("choose_game", "let us play Master", game=(*GAMES, *SHIPPED)): _choose_game,
        request("join_game", "add the Conscience Bag", game=tuple(ADDITIONS)): _join_game,
    }
)
