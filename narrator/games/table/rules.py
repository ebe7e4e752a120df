"""Registers the rules of any table, with the questions that every game answers."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from narrator import limits
from narrator.games.fields import Field
from narrator.games.game import Handler, Rules, Views
from narrator.games.questions import Refusal
from narrator.games.table import details, scenes, setup
from narrator.games.table.state import Character, DiceRolled, LastDice, Table
from narrator.games.turn import Turn
from narrator.games.world import World
from narrator.messages import Command, Line, Panel, line

_MOST_FACES_READ_OUT = 10


class TableViews(Views):
    def referee(self, world: World) -> dict[str, Any]:
        table = world[Table]
        whose = table.name(table.order[0]) if table.order else None
        return {
            "scene": table.scene,
            "phase": table.phase,
            "turn": whose,
            "characters": table.names,
        }

    def panels(self, world: World) -> Iterator[Panel]:
        table = world[Table]
        rows: list[tuple[Any, Any]] = [
            (line("panel.now"), line(f"panel.{table.phase}", number=table.scene))
        ]
        if table.phase in ("setup", "over"):
            rows.append((line("panel.players"), table.names or line("word.nobody")))
        else:
            if table.present:
                rows.append((line("panel.present"), [table.name(who) for who in table.present]))
            rows.append((line("panel.next"), table.name(table.order[0])))
        if faces := world[LastDice].faces:
            rows.append((line("panel.dice"), list(faces)))
        yield Panel(line("panel.table"), rows)

    def status(self, world: World) -> Iterator[Line]:
        yield whose_turn(world[Table])

    def describe(self, world: World, character: Character) -> Iterator[Line]:
        if about := character.details.get("about"):
            yield line("describe.about", about=about)

    def likely(self, world: World) -> Iterator[Command]:
        yield Command("end_scene")


def whose_turn(table: Table) -> Line:
    if table.phase in ("setup", "over"):
        return line(f"turn.{table.phase}", players=table.names or line("word.nobody"))
    current = table.name(table.scene_of) if table.scene_of else None
    following = table.name(table.order[0])
    return line(f"turn.{table.phase}", number=table.scene, current=current, next=following)


def _status(turn: Turn) -> None:
    lines = turn.game.gather(lambda views: views.status(turn.world))
    turn.lines += lines[:1] if turn.table.phase == "setup" else [*lines[1:], lines[0]]


def _who_is_here(turn: Turn) -> None:
    table = turn.table
    if table.present:
        turn.say("here.scene", present=[table.name(who) for who in table.present])
    else:
        turn.say("here", players=table.names or line("word.nobody"))


def _describe(turn: Turn) -> None:
    name = turn.name("who", "describe")
    if character := turn.table.named(name):
        lines = turn.game.gather(lambda views: views.describe(turn.world, character))
        turn.lines += (
            [line("describe", name=str(name)), *lines]
            if lines
            else [line("describe.blank", who=name)]
        )
        return
    for field in turn.game.fields.values():
        for owner in turn.table.players if field.names else ():
            value = owner.details.get(field.name, ())
            if name == value or (isinstance(value, tuple) and name in value):
                turn.say(
                    "describe.extra", name=name, who=owner.name, field=details.label(field.name)
                )
    if not turn.lines:
        turn.say("describe.played_by_gm", name=name)


def _help(turn: Turn) -> None:
    phase = turn.table.phase
    if phase in ("setup", "over"):
        turn.say(f"help.{phase}")
        return
    if owed := turn.game.owed(turn.world):
        turn.offers.append(owed[0])
        turn.say("help.owed")
        return
    if phase == "between":
        turn.say("help.between", next=turn.table.name(turn.table.order[0]))
    turn.lines += turn.game.gather(lambda views: views.help(turn.world))
    turn.say("help.more")


def _explain(turn: Turn) -> None:
    if topic := turn.command.slots.get("topic"):
        turn.say(f"explain.{topic}")
    else:
        turn.say("explain", topics=[line(f"topics.{name}") for name in turn.game.grammars])


def suggest_scene(turn: Turn, whim: Random) -> None:
    who = whim.choice(turn.table.players)
    other = whim.choice([c for c in turn.table.players if c != who] or [who])
    turn.say(f"suggest.scene.{turn.game.main.name}", who=who.name, other=other.name)


def whim_of(turn: Turn) -> Random:
    """Chance for suggestions, which are no part of the game and so use up none of its own."""
    if not turn.table.players:
        raise Refusal("nobody_yet")
    return Random(f"{turn.seed} {turn.command.slots.get('asked_before', 0)}")


def _odds(turn: Turn) -> None:
    lines = turn.game.gather(lambda views: views.odds(turn.world))
    turn.lines += lines or [line("odds.nothing_pending")]


def _roll(turn: Turn) -> None:
    count, sides = turn.command.slots.get("count", 1), turn.command.slots.get("sides", 6)
    if not (1 <= count <= limits.DICE and 2 <= sides <= limits.SIDES):
        raise Refusal("dice", dice=limits.DICE, sides=limits.SIDES)
    dice = turn.dice("plain")
    faces = tuple(dice.randint(1, sides) for _ in range(count))
    variant = "one" if count == 1 else "many" if count > _MOST_FACES_READ_OUT else ""
    turn.announce(DiceRolled(sides, faces), variant, count=count, total=sum(faces))


def table_rules(choosing: Mapping[str, Handler]) -> Rules:
    return Rules(
        "table",
        moves={
            "set_scene": scenes.set_scene,
            "end_scene": scenes.end_scene,
            "skip_turn": scenes.skip_turn,
        },
        requests={
            **choosing,
            "add_character": setup.add_character,
            "introduce": setup.introduce,
            "remove_character": setup.remove_character,
            "rename": setup.rename,
            "spell_name": setup.spell_name,
            "begin": setup.begin,
            "set_detail": details.set_detail,
            "interview": details.interview,
            "end_game": scenes.end_game,
            "status": _status,
            "whose_turn": lambda turn: turn.lines.append(whose_turn(turn.table)),
            "who_is_here": _who_is_here,
            "describe": _describe,
            "help": _help,
            "explain": _explain,
            "suggest": lambda turn: suggest_scene(turn, whim_of(turn)),
            "ask_odds": _odds,
            "roll": _roll,
        },
        fields=tuple(
            Field(name, asked=False)
            for name in ("about", "nickname", "sounds_like", "first_heard", "stand_in")
        ),
        views=TableViews(),
    )


def described(character: Character, fields: tuple[Field, ...]) -> Iterator[Line]:
    for field in fields:
        if field.of == "character" and (value := character.details.get(field.name)):
            yield line("describe.detail", field=details.label(field.name), value=value)
