"""Commands about the narrator and the record, which no game's rules decide."""

import logging
from collections.abc import Callable
from dataclasses import replace
from itertools import count, islice
from typing import Any

from narrator.errors import BadInputError
from narrator.games.questions import Refusal
from narrator.games.table.state import Table
from narrator.journal.saves import Entry
from narrator.messages import Command, Line, line
from narrator.narration.persona import load_persona
from narrator.paths import ASSETS, home
from narrator.session import voices
from narrator.session.dialogue import Dialogue, open_from_json
from narrator.session.history import Step
from narrator.session.results import Result
from narrator.session.session import Said, Session
from narrator.session.table_file import read_table, write_table
from narrator.settings import PACES, VOLUMES, save_settings

_log = logging.getLogger(__name__)
_RECAP_LINES = 6
_ADJUSTMENTS = {
    "louder": ("volume", 1.43, VOLUMES),
    "softer": ("volume", 1 / 1.43, VOLUMES),
    "faster": ("pace", 1.15, PACES),
    "slower": ("pace", 1 / 1.15, PACES),
}


def _answer(*lines: Line, cue: str | None = None) -> Result:
    return Result("answered", list(lines), cue=cue)


def _recall(session: Session, step: Step) -> list[Line]:
    teller = session.teller()
    return [past for past in step.recalled("past_") if teller.find(past.key)]


def _travel(session: Session, kind: str, step: Step) -> Result:
    before = session.world
    standing = session.dialogue.offered_before(len(session.history.steps) - (kind == "undo"))
    dialogue = Dialogue(tuple(standing), session.dialogue.now)
    if reopened := open_from_json(step.answered) if kind == "undo" and step.answered else None:
        dialogue = dialogue.asking(reopened)
    what = _recall(session, step)[:2]
    session.commit(Entry("undo" if kind == "undo" else "redo"), dialogue)
    session.dialogue, owed = dialogue.owing(session.game.owed(session.world))
    lines = [line(kind, what=what) if what else line(f"{kind}.unnamed")]
    lines += session.game.gather(lambda views: views.restored(before, session.world))
    lines += [question.line for question in (*owed, *([reopened.question] if reopened else []))]
    return Result("applied", lines)


def _undo(session: Session, said: Said) -> Result:
    moved_at = session.last_move.at if session.last_move else 0
    half_made = [o for o in session.dialogue.fresh if o.half_move and o.asked_at >= moved_at]
    if half_made:
        session.dialogue = session.dialogue.without(*half_made)
        return _answer(line("undo.half_move"))
    if len(session.history.steps) == 1:
        raise Refusal("nothing_to_undo")
    return _travel(session, "undo", session.history.steps[-1])


def _redo(session: Session, said: Said) -> Result:
    if not session.history.undone:
        raise Refusal("nothing_to_redo")
    return _travel(session, "redo", session.history.undone[-1])


def _repeat(session: Session, said: Said) -> Result:
    if not session.last_said:
        return _answer(line("nothing_said"))
    for opened in reversed(session.dialogue.fresh):
        session.ask(opened)
    return _answer(line("verbatim", text=session.last_said))


def _recap(session: Session, said: Said) -> Result:
    steps = session.history.steps
    latest_first = (
        past for n in range(len(steps) - 1, 0, -1) for past in _recall(session, steps[n])[::-1]
    )
    recent = list(islice(latest_first, _RECAP_LINES))[::-1]
    return _answer(line("recap" if recent else "recap.nothing"), *recent, *status(session))


def status(session: Session) -> list[Line]:
    return session.decide(Said(Command("status"))).lines


def _pause(session: Session, said: Said) -> Result:
    session.paused = True
    return _answer(line("paused"), cue="asleep")


def _resume(session: Session, said: Said) -> Result:
    if not session.paused and not session.table.players and session.journal.latest_other():
        session.leaving = "resume"
        return _answer()
    session.paused = False
    questions = [session.ask(opened) for opened in session.dialogue.questions[:1]]
    return _answer(line("resumed"), *questions, cue="awake")


def _quit(session: Session, said: Said) -> Result:
    session.leaving = "quit"
    return _answer(line("goodbye"))


def _remember(session: Session, told: Line, **changes: Any) -> Result:
    session.settings = replace(session.settings, **changes)
    try:
        save_settings(**changes)
    except (OSError, BadInputError) as error:
        _log.error("Cannot save the settings: %s", error)
        return _answer(told, line("setting.not_saved"))
    return _answer(told)


def _adjust_voice(session: Session, said: Said) -> Result:
    change = said.command.slots["change"]
    setting, factor, (least, most) = _ADJUSTMENTS[change]
    old = getattr(session.settings, setting)
    new = round(min(most, max(least, old * factor)), 2)
    return _remember(
        session, line("voice.at_limit" if new == old else f"voice.{change}"), **{setting: new}
    )


def _set_persona(session: Session, said: Said) -> Result:
    name = said.command.slots["persona"]
    session.persona = load_persona(name)
    return _remember(session, line("persona"), persona=name)


def _set_setting(session: Session, said: Said) -> Result:
    setting, value = said.command.slots["setting"], said.command.slots["value"]
    return _remember(
        session, line(f"setting.{setting}.{'on' if value else 'off'}"), **{setting: value}
    )


def _lesson(session: Session, said: Said) -> Result:
    lines = [line(f"lesson.{name}") for name in (*session.game.grammars[1:2], "table")]
    if session.table.phase in ("setup", "over"):
        return _answer(*lines)
    session.practising_since = session.dialogue.now
    return _answer(
        *lines, line(f"practice.{session.game.main.name}", other=session.table.names[-1])
    )


def _suggest(session: Session, said: Said) -> Result:
    slots = {**said.command.slots, "asked_before": session.dialogue.now}
    return session.play(replace(said, command=replace(said.command, slots=slots)))


def _ready_made(session: Session, said: Said) -> Result:
    taken = {character.name for character in session.table.cast.values()}
    example = read_table(ASSETS / "tables" / f"{session.game.main.name}.yaml").world[Table]
    for character in example.players:
        if character.name not in taken:
            slots = {"name": character.name, "details": character.details, "own": True}
            return session.play(replace(said, command=Command("add_character", slots)))
    raise Refusal("no_more_ready_made")


def _save_table(session: Session, said: Said) -> Result:
    names = (session.journal.name + (f"-{n}" if n > 1 else "") for n in count(1))
    path = next(p for name in names if not (p := home() / "tables" / f"{name}.yaml").exists())
    try:
        write_table(session.world, path)
    except OSError as error:
        _log.error("Cannot write %s: %s", path, error)
        raise Refusal("not_saved") from error
    _log.info("Table file: %s", path)
    return _answer(line("table_saved", name=path.stem))


def _slip(session: Session, said: Said) -> Result:
    name = session.table.named(said.command.slots.get("addressed", ""))
    if session.settings.reminders and name:
        return _answer(line("honorific_reminder", who=name.name))
    return Result("ignored")


def _unclear(session: Session, said: Said) -> Result:
    return _answer(line("at_your_service" if said.command.unfinished else "unclear"), cue="unsure")


CONTROLS: dict[str, Callable[[Session, Said], Result]] = {
    "undo": _undo,
    "redo": _redo,
    "repeat": _repeat,
    "recap": _recap,
    "hush": lambda session, said: _answer(cue="hush"),
    "pause": _pause,
    "resume": _resume,
    "quit": _quit,
    "adjust_voice": _adjust_voice,
    "set_persona": _set_persona,
    "set_setting": _set_setting,
    "privacy": lambda session, said: _answer(line("privacy")),
    "lesson": _lesson,
    "suggest": _suggest,
    "ready_made": _ready_made,
    "save_table": _save_table,
    "honorific_slip": _slip,
    "unclear": _unclear,
    "voice_sample": voices.voice_sample,
    "learn_voices": voices.learn_voices,
    "forget_voices": voices.forget_voices,
}
