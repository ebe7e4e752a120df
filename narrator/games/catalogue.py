"""Every game that Narrator runs. A new game is one more entry here."""

from functools import cache

from narrator.games.conscience.rules import CONSCIENCE
from narrator.games.game import Game, Rules
from narrator.games.joins.master_conscience import MASTER_CONSCIENCE
from narrator.games.joins.society_conscience import SOCIETY_CONSCIENCE
from narrator.games.master.rules import MASTER
from narrator.games.questions import Refusal
from narrator.games.society.rules import SOCIETY
from narrator.games.table.rules import table_rules
from narrator.games.table.setup import ask_for_a_name
from narrator.games.table.state import PLAY, GameChosen, Table
from narrator.games.turn import Turn
from narrator.games.world import World
from narrator.messages import line

GAMES: dict[str, Rules] = {rules.name: rules for rules in (SOCIETY, CONSCIENCE, MASTER)}
DEFAULT_GAME = SOCIETY.name
JOINS: dict[tuple[str, str], Rules] = {
    (SOCIETY.name, CONSCIENCE.name): SOCIETY_CONSCIENCE,
    (MASTER.name, CONSCIENCE.name): MASTER_CONSCIENCE,
}
ADDITIONS = sorted({addition for _, addition in JOINS})


@cache
def game_named(name: str, additions: tuple[str, ...] = ()) -> Game:
    joined = [rules for added in additions for rules in (GAMES[added], JOINS[name, added])]
    return Game((_TABLE, GAMES[name], *joined))


def game_of(world: World) -> Game:
    return game_named(world[Table].game, world[Table].additions)


def _choose_game(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "choose_game")
    name = turn.command.slots["game"]
    if len(turn.table.players) >= GAMES[name].players.stop:
        raise Refusal("table_full", most=GAMES[name].players[-1])
    turn.announce(GameChosen(name, ()), game=line(f"title.{name}"))
    ask_for_a_name(turn)


def _join_game(turn: Turn) -> None:
    table, addition = turn.table, turn.command.slots["game"]
    PLAY.require(table.phase, "choose_game")
    if (table.game, addition) not in JOINS or addition in table.additions:
        raise Refusal("already_in_play")
    event = GameChosen(table.game, (*table.additions, addition))
    turn.announce(event, "added", game=line(f"title.{addition}"))


_TABLE = table_rules({"choose_game": _choose_game, "join_game": _join_game})
