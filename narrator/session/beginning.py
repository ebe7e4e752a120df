"""Whether a turn of talk begins play."""

from narrator.language.gathering import thresholds
from narrator.language.gathering.remarks import NAME, Deed
from narrator.language.thresholds import PASSING_DOUBT
from narrator.messages import Command
from narrator.session.following import reader_of
from narrator.session.precedence import Overheard
from narrator.session.session import Session

_BEGIN = Command("begin", addressed=True)


def beginning(session: Session, turn: Overheard) -> list[Command]:
    """The command to begin, and the first scene if the turn sets one."""
    heard = [said.command for said in turn.commands]
    scenes = [command for command in heard if command.name == "set_scene" and command.sure]
    chance, ready = turn.remark.begins, len(session.table.players) in session.game.main.players
    if turn.addressed and (scenes or Deed.BEGINS in turn.remark.deeds):
        return [_BEGIN, *scenes * ready]
    if not ready:
        return []
    stock = _is_stock(session, turn)
    if (stock and Deed.BEGINS in turn.remark.deeds) or any(
        not (s.learned or s.doubt) for s in scenes
    ):
        return [_BEGIN, *scenes]
    least, most = thresholds.BEGINS
    blank = _share_left_blank(session, turn)
    speaker, hosts = turn.after.turns[-1].speaker if turn.after.turns else None, turn.after.hosts
    plays = bool(speaker and turn.after.seats[speaker].details)
    leads = speaker in hosts or not (speaker and (hosts or plays))
    needed = least + (most - least) * min(1, blank / thresholds.EMPTY)
    if chance > (needed if leads or not blank else thresholds.BEGINS_ANYWAY):
        return [_BEGIN, *scenes]
    doubted = stock or chance > (thresholds.MAY_BEGIN if leads else most)
    return [Command("begin", doubt=PASSING_DOUBT, addressed=True)] * doubted


def is_unfinished(session: Session, turn: Overheard) -> bool:
    """Whether the table, which did not use the manual's words, may yet have more to give."""
    return not _is_stock(session, turn) and _share_left_blank(session, turn) > 0


def _is_stock(session: Session, turn: Overheard) -> bool:
    """The manual's "let us begin" and the like, but for the wake word."""
    as_if_called = reader_of(session).read(turn.words, addressed=True) if turn.is_brief else []
    commands = (*as_if_called, *(said.command for said in turn.commands))
    return any(command.name == "begin" and not command.learned for command in commands)


def _share_left_blank(session: Session, turn: Overheard) -> float:
    """Lists are left out, since tables often leave them for later."""
    fields = session.game.main.fields
    blanks = [f.name for f in fields if f.asked and f.of == "character" and f.kind != "texts"]
    sheets = [seat.details for seat in turn.after.seats[1:] if seat.details]
    filled = [name in sheet for sheet in sheets for name in (NAME, *blanks)]
    return 1 - sum(filled) / max(1, len(filled))
