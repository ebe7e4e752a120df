"""Small game files, and tables at which to play them."""

from narrator.errors import BadInputError
from narrator.games.catalogue import game_in
from tests.support.tables import Table, table_file

CAPER = """\
title: The Caper
about: Thieves rob a bank.
tracks:
  heat: {start: 0, min: 0, max: 6}
  edge: {start: 3, min: 0, max: 6}
moves:
  lie_low:
    about: A character drops out of sight.
    examples: ["I lie low.", "I hide in the cellar for a week."]
    do:
      - {add: -2, track: heat}
    say: "{who} lies low."
  betray:
    about: A character betrays {other}.
    examples: ["I betray {other}.", "I give {other}'s name to the police."]
    do:
      - {add: 1, track: edge, of: who}
      - {add: 4, track: heat, of: other}
    say: "{who} betrays {other}."
"""


def table_of(game, more="", characters="Kit, Sully, Odessa", **settings):
    """`game` is a file's text, or a game's name."""
    name = table_file(game, "game.yaml").name if "\n" in game else game
    path = table_file(f"game: {name}\ncharacters: {characters}\n{more}")
    return Table(path, **{"persona": "plain"} | settings)


def with_a_move(move, more=""):
    """A game whose one move is `act`, given as the inside of its braces."""
    return f"title: Trial\n{more}\nmoves:\n  act: {{examples: [I act], {move}}}\n"


def mistakes_in(text):
    """Each without the file's name."""
    try:
        game_in(path := table_file(text, "game.yaml"))
    except BadInputError as error:
        return [line.removeprefix(f"{path}, ") for line in str(error).splitlines()]
    return []
