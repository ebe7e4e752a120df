"""Registers the rules of any table, with the questions that every game answers."""

from collections.abc import Iterator, Mapping
from typing import Any

from narrator.grammar.phrasing import as_whereabouts
from narrator.messages import Command, Declaration, Line, Panel, Risk, line
from narrator.rules import (
    answering,
    attendance,
    cast,
    details,
    ideas,
    notes,
    scenes,
    sheets,
    switches,
    topics,
    understudies,
)
from narrator.rules.declaring import move, query, reply, request
from narrator.rules.facts import Fact, is_about_the_speaker
from narrator.rules.fields import Field
from narrator.rules.game import Handler, Rules, Views
from narrator.rules.interview import interview
from narrator.rules.mentions import mentioned
from narrator.rules.table import Character, LastDice, Table
from narrator.rules.tales import TALES
from narrator.rules.turn import Turn
from narrator.rules.world import World

SET_SCENE = move(
    "set_scene",
    "New scene, with {player}.",
    present="people",
    by="actor",
    place="text",
    everyone="flag",
)
END_SCENE = move("end_scene", "End of scene.")
SKIP_TURN = move("skip_turn", "skip {player}'s turn", who="player", needs_wake_word=True)
END_GAME = request("end_game", "end the game", risk=Risk.DRASTIC)
_NOTES_SHOWN = 20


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
            if table.place and table.phase == "scene":
                rows.append((line("panel.place"), table.place))
            if table.in_scene:
                rows.append((line("panel.present"), table.in_scene))
            rows.append((line("panel.next"), table.name(table.order[0])))
        if table.absent:
            rows.append((line("panel.away"), [who.name for who in table.absent]))
        if faces := world[LastDice].faces:
            rows.append((line("panel.dice"), list(faces)))
        if avoided := topics.avoided(world):
            rows.append((line("panel.avoided"), avoided))
        yield Panel(line("panel.table"), rows)
        latest = sorted(world[notes.Notebook].notes, key=lambda note: note.number)[-_NOTES_SHOWN:]
        yield Panel(line("panel.notes"), [(str(note.number), note.text) for note in latest])

    def facts(self, world: World) -> Iterator[Fact]:
        yield from answering.table_facts(world)
        yield from notes.note_facts(world)
        yield from topics.topic_facts(world)

    def status(self, world: World) -> Iterator[Line]:
        yield whose_turn(world[Table])
        if absent := world[Table].absent:
            yield line("away", who=[who.name for who in absent])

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
    table = turn.table
    if table.place and table.phase == "scene" and turn.command.addressed:
        turn.say("fact.place", where=as_whereabouts(table.place))
    turn.lines += lines[:1] if table.phase == "setup" else [*lines[1:], lines[0]]


def _who_is_here(turn: Turn) -> None:
    table = turn.table
    if table.in_scene:
        where = table.place and as_whereabouts(table.place)
        turn.say("here.scene" + ".placed" * bool(where), present=table.in_scene, where=where)
    else:
        turn.say("here", players=[who.name for who in table.attending] or line("word.nobody"))
    if table.absent:
        turn.say("away", who=[who.name for who in table.absent])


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
    """A rule as it stands for someone, if the question is about her, and otherwise in general."""
    topic, text = turn.command.slots.get("topic", ""), turn.command.slots.get("text", "")
    names = [
        *[turn.speaker or ""] * is_about_the_speaker(text),
        *mentioned(text, turn.game.people(turn.world)),
    ]
    who = next(filter(None, map(turn.table.named, names)), None)
    playing = turn.table.phase not in ("setup", "over")
    advice = turn.game.gather(lambda v: v.advice(turn.world, topic, who)) if who and playing else []
    known = [line(f"topics.{rules.name}") for rules in turn.game.rules]
    turn.lines += advice or [line(f"explain.{topic}" if topic else "explain", topics=known)]


def _suggest(turn: Turn) -> None:
    ideas.suggest(turn)


ASK_ODDS = query("ask_odds", "what are my odds?")


def _odds(turn: Turn) -> None:
    lines = turn.game.gather(lambda views: views.odds(turn.world))
    turn.lines += lines or [line("odds.nothing_pending")]


def table_rules(more: Mapping[Declaration, Handler], more_fields: tuple[Field, ...] = ()) -> Rules:
    return Rules(
        "table",
        commands={
            **more,
            **answering.COMMANDS,
            **attendance.COMMANDS,
            **notes.COMMANDS,
            **switches.COMMANDS,
            understudies.PRACTISE: understudies.practise,
            **topics.COMMANDS,
            **sheets.COMMANDS,
            SET_SCENE: scenes.set_scene,
            move("enter_scene", "{player} enters the scene.", who="newcomer"): scenes.enter_scene,
            move("leave_scene", "{player} leaves the scene.", who="newcomer"): scenes.leave_scene,
            END_SCENE: scenes.end_scene,
            SKIP_TURN: scenes.skip_turn,
            END_GAME: scenes.end_game,
            request("add_character", "add Nora Quill", name="text", own="flag"): cast.add_character,
            reply("introduce", "", who="player", value="text"): cast.introduce,
            request(
                "remove_character",
                "remove {player}",
                who="player",
                risk=Risk.DRASTIC,
                personal=True,
            ): cast.remove_character,
            request(
                "rename", "rename {player} to Ida Frost", who="player", name="text", personal=True
            ): cast.rename,
            request(
                "spell_name", "it is spelt V-A-N-E", who="player", letters="text", personal=True
            ): cast.spell_name,
            request("begin", "let us begin"): cast.begin,
            details.SET_DETAIL: details.set_detail,
            query("interview", "interview us", only="player"): interview,
            query("status", "status"): _status,
            query("whose_turn", "whose turn is it?"): lambda turn: turn.lines.append(
                whose_turn(turn.table)
            ),
            query("who_is_here", "who is here?"): _who_is_here,
            query("help", "what can I do?"): _help,
            query("explain", "explain scenes", topic="text", text="text"): _explain,
            ideas.SUGGEST: _suggest,
            ASK_ODDS: _odds,
        },
        fields=more_fields
        + switches.FIELDS
        + sheets.FIELDS
        + tuple(
            Field(name, asked=False)
            for name in ("about", "nickname", "sounds_like", "first_heard", "stand_in", "player")
        ),
        tales=TALES,
        topics=dict.fromkeys((SET_SCENE.name, END_SCENE.name, SKIP_TURN.name), "scenes"),
        views=TableViews(),
    )


def described(character: Character, fields: tuple[Field, ...]) -> Iterator[Line]:
    for field in fields:
        if field.of == "character" and (value := character.details.get(field.name)):
            yield line("describe.detail", field=details.label(field.name), value=value)
