"""Makes a pack of a definition, like those that are written in Python."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Literal

from narrator.games.homebrew.definition import (
    NUMBER,
    OTHER,
    PACK,
    Definition,
    Move,
    spoken,
    thing_called,
)
from narrator.games.homebrew.odds import tell_odds
from narrator.games.homebrew.playing import give_thing, make_move, on_detail_set
from narrator.games.homebrew.scope import as_line
from narrator.games.homebrew.state import MoveMade, ProseRead
from narrator.games.homebrew.views import HomebrewViews
from narrator.games.homebrew.wordings import example_of, wordings_of
from narrator.messages import OF_THE_SAME_NAME, Declaration, SlotKind
from narrator.rules import declaring
from narrator.rules.beats import Beat, Weight
from narrator.rules.common import ASK_ODDS
from narrator.rules.fields import Field
from narrator.rules.game import Handler, Rules
from narrator.rules.table import DetailSet, Table
from narrator.rules.world import World

_GIVE = "give_thing"
_ANY_DECK = ("deck", "cards", "prompts")
_LESSON_STEPS = 3
_EARLY_QUESTIONS = 4
_WEIGHTS = {
    "move": Weight.ORDINARY,
    "prompt": Weight.NOTABLE,
    "turning_point": Weight.TURNING_POINT,
}
_ANYBODY = ("Ada Vane", "Felix", "Hester", "Tobias", "Nora Quill", "Marlowe", "Imogen", "Booth")


def _declared(command: str, move: Move) -> Declaration:
    slots: dict[str, SlotKind | tuple[str, ...]] = {"who": "actor"}
    slots |= {OTHER: "player"} if OTHER in move.blanks else {}
    slots |= {NUMBER: "number"} if NUMBER in move.blanks else {}
    slots |= {slot: tuple(map(spoken, words)) for slot, words in move.choices.items()}
    example = example_of(move, "{player}")
    declared = declaring.move(command, example, examples=move.examples, summary=move.about)
    return replace(declared, slots=slots)


def _fields(definition: Definition) -> Iterable[Field]:
    for number, name in enumerate(definition.sheet):
        yield Field(name, early=number < _EARLY_QUESTIONS)
    for name, track in definition.tracks.items():
        of: Literal["table", "character"] = "table" if track.shared else "character"
        asked = track.is_stat
        yield Field(
            name,
            "number",
            of,
            track.start,
            track.least,
            track.most,
            asked=asked,
            early=asked,
            stops=True,
        )


def _lists(definition: Definition, moves: Mapping[str, Move]) -> dict[str, dict[str, str]]:
    taken = {*map(thing_called, (*definition.tracks, *definition.things, *definition.sheet))}

    def said(names: Iterable[str]) -> dict[str, str]:
        """A Storm Clock is also "the storm", unless something else is."""
        whole = {thing_called(name): name for name in names}
        short = {re.sub(" (clock|track)$", "", words): name for words, name in whole.items()}
        return {words: name for words, name in short.items() if words not in taken} | whole

    tracks = definition.tracks
    decks = [name for name, pile in definition.piles.items() if not pile.repeats]
    topics = said((*tracks, *definition.things))
    return {
        "own_track": said(name for name in tracks if not tracks[name].shared),
        "shared_track": said(name for name in tracks if tracks[name].shared),
        "own_detail": said(definition.sheet),
        "own_thing": said(definition.things),
        "own_deck": said((*decks, *(word for word in _ANY_DECK if decks and word not in taken))),
        "own_topic": topics | {spoken(move.name): command for command, move in moves.items()},
    }


def _retold(event: ProseRead, then: World, now: World) -> Beat:
    return Beat(as_line(event.parts, now[Table]), _WEIGHTS[event.kind_of])


def pack_of(
    definition: Definition, name: str, commands: Collection[str], numbers: Iterable[Field] = ()
) -> Rules:
    """`commands` are the names that are in use. House rules may change the game's `numbers`."""
    fields = tuple(_fields(definition))
    known = {field.name: field for field in (*numbers, *fields) if field.kind == "number"}
    moves = {
        move.name + OF_THE_SAME_NAME * (move.name in (*commands, _GIVE)): move
        for move in definition.moves.values()
    }
    lesson = tuple(moves)[:_LESSON_STEPS]
    ready_made = definition.ready_made or {name: {} for name in _ANYBODY}
    rolling = [command for command, move in moves.items() if move.roll]
    playing = {
        _declared(command, move): partial(make_move, definition, known, move)
        for command, move in moves.items()
    }
    things = tuple(definition.things)
    example = f"{{player}} has the {thing_called(''.join(things[:1]))}"
    giving: dict[Declaration, Handler] = {
        declaring.request(_GIVE, example, who="player", thing=things, nobody="flag"): give_thing
    }
    return Rules(
        PACK,
        titles=(definition.title,),
        commands={
            **playing,
            **(giving if things else {}),
            ASK_ODDS: partial(tell_odds, definition, known, moves),
        },
        reactions={DetailSet: partial(on_detail_set, definition, known)},
        tales={ProseRead: _retold, MoveMade: lambda event, then, now: None},
        fields=fields,
        views=HomebrewViews(definition, known, moves),
        players=definition.players,
        lesson=lesson,
        throws=("", *rolling) if rolling else (),
        topics={command: command for command in moves},
        wordings=wordings_of(definition, name, moves, lesson),
        lists=_lists(definition, moves),
        ready_made=ready_made,
    )
