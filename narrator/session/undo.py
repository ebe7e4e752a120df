"""Undo, redo, and the last throw over again."""

from collections.abc import Callable
from dataclasses import replace

from narrator import limits
from narrator.messages import Command, Said, line
from narrator.rules.declaring import request
from narrator.rules.questions import Refusal
from narrator.session.chronicling import has_words_to_strike, strike_words, uncorrected
from narrator.session.dialogue import BARE_REPLY_UTTERANCES
from narrator.session.naming import naming
from narrator.session.results import Result, answer_with
from narrator.session.session import Session
from narrator.session.timers import take_back
from narrator.session.voices import unlearn_last_move
from narrator.storage.history import Step


def _undo(session: Session, said: Said) -> Result:
    command = said.command
    if command.bare or command.learned or command.slots.get("back"):
        for opened in session.dialogue.fresh[:1]:
            if slots := opened.question.if_going_back:
                session.drop(opened)
                return session.play(replace(said, command=Command("interview", slots)))
    if not command.as_written and (instead := _something_later(session, said)):
        return instead  # never for the button, which has said what move it means
    if len(session.history.steps) == 1:
        raise Refusal("nothing_to_undo")
    unlearn_last_move(session)
    return _several(session, said, lambda: session.history.steps[1:])


def _something_later(session: Session, said: Said) -> Result | None:
    """Takes back what has just been asked for, if that came after the last move."""
    counted, dialogue = "count" in said.command.slots, session.dialogue
    if not counted and (cancelled := uncorrected(session) or take_back(session)):
        return cancelled
    moved_at = dialogue.last_move.at if dialogue.last_move else 0
    since = max(moved_at, dialogue.now - BARE_REPLY_UTTERANCES)
    half_made = [o for o in dialogue.fresh if o.half_move and o.asked_at >= since]
    if dialogue.seat:  # she may not have noticed another's
        half_made = [opened for opened in half_made if opened.speaker == dialogue.seat]
    if not half_made:
        return None
    session.drop(*half_made)
    return answer_with(line("undo.half_move"))


def _strike(session: Session, said: Said) -> Result:
    """A plain "strike that", just after a move that has no words, is about the move."""
    if said.command.slots.get("or_undo") and not has_words_to_strike(session):
        undo = Command("undo", addressed=True)
        return replace(_undo(session, replace(said, command=undo)), command=undo)
    return strike_words(session, said)


def _redo(session: Session, said: Said) -> Result:
    if not session.history.undone:
        raise Refusal("nothing_to_redo")
    return _several(session, said, lambda: session.history.undone)


def _several(session: Session, said: Said, steps: Callable[[], list[Step]]) -> Result:
    """Goes back or on by as many moves as were asked for, and says if there were fewer."""
    count, before, lines = said.command.slots.get("count", 1), session.world, []
    if not isinstance(count, int) or not 1 <= count <= limits.UNDO_AT_ONCE:
        raise Refusal("undo_count", most=limits.UNDO_AT_ONCE)
    if len(steps()) < count:
        count = len(steps())
        lines.append(line("undo.fewer", count=count))
    for _ in range(count):
        name, what = said.command.name, naming(session, steps()[-1])
        asking = session.travel(back=name == "undo")
        lines.append(line(name, what=what) if what else line(f"{name}.unnamed"))
    lines += session.game.gather(lambda views: views.restored(before, session.world))
    return Result("applied", [*lines, *asking])


def _roll_again(session: Session, said: Said) -> Result:
    last = session.dialogue.last_move
    if not last or last.said.command.name not in ("roll", "coin"):
        raise Refusal("nothing_rolled")
    return session.play(
        replace(said, command=Command(last.said.command.name, last.said.command.slots))
    )


CONTROLS = {
    request("roll_again", "roll again"): _roll_again,
    request("strike_words", "strike that from the chronicle", passage="text"): _strike,
    request("undo", "undo", count="number"): _undo,
    request("redo", "redo", count="number"): _redo,
}
