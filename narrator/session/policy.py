"""The one choice between acting on a command, asking about it and keeping quiet."""

from enum import Enum, auto

from narrator.messages import UNHEEDED, Command, Declaration, Risk, Said
from narrator.rules.questions import Missing, Refusal, WrongMoment
from narrator.session.session import Session

# The doubt that each risk can bear, as set with the `phrases` benchmark. For the
# network these are chances of about 0.65, 0.85 and 0.93.
SURE_BELOW = {
    Risk.READS: 0.5,  # a wrong answer costs little more than the question would
    Risk.UNDOABLE: Command.SURE_BELOW,
    Risk.DRASTIC: 0.16,
    Risk.FINAL: 0.16,
}


class Verdict(Enum):
    ACT = auto()
    ASK = auto()
    """Whether it was meant."""
    WARN = auto()
    """It was understood, but it cannot be undone."""
    KEEP_QUIET = auto()


def is_sure(command: Command, declared: Declaration | None) -> bool:
    """Whether it is clear enough for what it risks."""
    if UNHEEDED in command.slots:
        return False
    risk = declared.risk if declared and declared.needs_wake_word else Risk.UNDOABLE
    return command.doubt < SURE_BELOW[risk] or (risk is Risk.READS and not command.learned)


def verdict(session: Session, said: Said, declared: Declaration) -> Verdict:
    command, sure = said.command, is_sure(said.command, declared)
    if command.name == "x_card" and sure:  # nothing may stand in its way
        return Verdict.ACT
    if not command.addressed:
        if not command.bare and session.settings.wake_word_only:
            return Verdict.KEEP_QUIET
        # A lone "pardon" means something only just after a question.
        timely = session.dialogue.fresh or (
            command.name == "strike_words" and session.dialogue.last_move
        )
        if command.bare and not declared.only_in_play and not timely:
            return Verdict.KEEP_QUIET
        if _could_not_happen(session, said, sure):
            return Verdict.KEEP_QUIET
    if not sure or _is_small_talk(session, command):
        return Verdict.ASK
    freely = command.learned or command.doubt or said.voice is not None
    return Verdict.WARN if declared.risk is Risk.FINAL and freely else Verdict.ACT


def _could_not_happen(session: Session, said: Said, sure: bool) -> bool:
    """Words that only resemble a move are talk if the rules would not have it now."""
    command = said.command
    if command.name not in session.game.handlers or (
        sure and not command.bare and not command.learned
    ):
        return False
    try:
        session.decide(said)
    except WrongMoment:
        return command.bare or not command.name_spans or (command.learned and not sure)
    except Refusal:
        return command.learned and not sure
    except Missing:
        return command.learned and not sure and not said.speaker and not command.name_spans
    return False


def _is_small_talk(session: Session, command: Command) -> bool:
    """In the middle of a game, "call me sam" is seldom a new character."""
    offhand = command.learned or command.slots.get("own")
    joins = command.name == "add_character" and session.table.phase != "setup"
    return bool(joins and offhand and str(command.slots.get("name", "")).islower())
