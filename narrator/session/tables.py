"""Ready-made characters from a table file, and the table written out as one."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice

from narrator.errors import NarratorError
from narrator.grammar.tokens import tokenise
from narrator.language.names import Names
from narrator.messages import Command, Named, Person, Said, line
from narrator.rules.declaring import request
from narrator.rules.questions import Missing, Question, Refusal
from narrator.rules.table import Character, Table
from narrator.rules.understudies import PRACTISE, Understudies
from narrator.session.results import Result, answer_with
from narrator.session.session import Session
from narrator.storage.history import History
from narrator.storage.home import saved_table
from narrator.storage.saves import list_saves, read_save
from narrator.storage.table_file import example_table, write_table

_log = logging.getLogger(__name__)
_MOST_SAVES_SEARCHED, _MOST_OFFERED = 30, 6


def _ready_made(session: Session, said: Said) -> Result:
    taken = {character.name for character in session.table.cast.values()}
    example = example_table(session.game)
    for character in example.players:
        if character.name not in taken:
            slots = {
                **said.command.slots,
                "name": character.name,
                "details": character.details,
                "own": True,
            }
            return session.play(replace(said, command=Command("add_character", slots)))
    raise Refusal("no_more_ready_made")


def _practise(session: Session, said: Said) -> Result:
    example = example_table(session.game)
    result = session.play(replace(said, command=Command(PRACTISE.name, {"example": example})))
    if result.outcome == "applied":
        session.drop(*(opened for opened in session.dialogue.questions if not opened.owed))
    return replace(result, command=said.command)


def _earlier_casts(session: Session) -> Iterator[list[Character]]:
    """The latest game's first. Numbers are as they were before play wore them down."""
    others = (path for path in list_saves() if path != session.journal.path)
    for path in islice(others, _MOST_SAVES_SEARCHED):
        try:
            history = History(read_save(path), path)
        except NarratorError as error:
            _log.warning("%s", error)
            continue
        tables = (step.world[Table] for step in history.steps)
        outset = next((one for one in tables if one.phase != "setup"), history.world[Table])
        cast = []
        for who in history.world[Table].cast.values():
            first = outset.cast[who.id].details if who.id in outset.cast else {}
            details = {k: v for k, v in who.details.items() if not isinstance(v, int)}
            details |= {k: v for k, v in first.items() if isinstance(v, int)}
            if who.id not in history.world[Understudies].cast:
                cast.append(replace(who, details=details))
        yield cast


def _bring_character(session: Session, said: Said) -> Result:
    """She brings as much of her sheet as this game has room for."""
    spoken, known = str(said.command.slots.get("character", "")), list[str]()
    fields = session.game.fields
    for cast in _earlier_casts(session):
        free = {who.name: who for who in cast if not session.table.named(who.name)}
        names = Names([Person(name, honorific="Miss") for name in free])
        mentions = (token.mention for token in names.mark(tokenise(spoken)))
        if found := next((m.names for m in mentions if m and m.names), ()):
            if len(found) > 1:
                raise _which_character(found)
            who = free[Named(found[0])]
            details = {
                k: v for k, v in who.details.items() if k in fields and fields[k].could_hold(v)
            }
            slots = {"name": who.name, "details": details}
            result = session.play(replace(said, command=Command("add_character", slots)))
            return replace(result, command=replace(said.command, slots={"character": who.name}))
        known += [name for name in free if name not in known]
    if not known:
        raise Refusal("no_earlier_character")
    raise _which_character(known[:_MOST_OFFERED])


def _which_character(names: Sequence[str]) -> Missing:
    asking = line("ask.earlier_character", names=[*map(str, names)])
    return Missing(Question(asking, "bring_character", "text", slot="character"))


def _save_table(session: Session, said: Said) -> Result:
    names = (session.journal.name + (f"-{n}" if n > 1 else "") for n in count(1))
    path = next(path for path in map(saved_table, names) if not path.exists())
    try:
        write_table(session.world, path)
    except OSError as error:
        _log.error("Cannot write %s: %s", path, error)
        raise Refusal("not_saved") from error
    _log.info("Table file: %s", path)
    return answer_with(line("table_saved", name=path.stem))


CONTROLS = {
    request("ready_made", "give me a ready-made character"): _ready_made,
    request(
        "bring_character", "bring in Ada Vane from our last game", character="text"
    ): _bring_character,
    PRACTISE: _practise,
    request("save_table", "save the table"): _save_table,
}
